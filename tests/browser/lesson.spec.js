// What a teacher writes in plain HTML, in lesson.html and on a page of their own.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, reduceMotion } from "./fixtures.js";
import { SCRIPT, test } from "./host.js";

const button = (board, name) => board.getByRole("button", { name, exact: true });
const caption = (board) => board.locator(".caption");

/** Opens lesson.html on a phone, and returns its figures. */
async function openLesson(page, site) {
  await page.setViewportSize({ width: 360, height: 640 });
  await reduceMotion(page);
  await page.goto(`${site.url}lesson.html`);
  const boards = page.locator("knight-search");
  await boards.evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
  const [game, recording, marked, exercise] = await boards.all();
  return { game, recording, marked, exercise };
}

test("the lesson loads with one script, and fits a phone", async ({ page, site }) => {
  expect(readFileSync("dist/site/lesson.html", "utf8").match(/<script.*/g)).toEqual([SCRIPT]);
  await openLesson(page, site);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await expectAccessible(page);
  expect(site.misses).toEqual([]);
});

test("the lesson's game can be played and restarted, with no aids", async ({ page, site }) => {
  const { game } = await openLesson(page, site);
  await expect(game).toContainText("7 turns left");
  await game.getByRole("textbox").fill("40");
  await button(game, "Guess").click();
  await expect(caption(game)).toContainText(
    /Higher than 40: 60 of 100 numbers are left.*6 turns left/s,
  );
  await expect(game.getByText(/Aids|Finish for me/)).toHaveCount(0);
  await button(game, "Start again").click();
  await expect(game).toContainText("7 turns left");
});

test("the captions of the lesson's recording match its steps", async ({ page, site }) => {
  const { recording } = await openLesson(page, site);
  await recording.evaluate((board) =>
    board.addEventListener("knight-step", ({ detail }) => (globalThis.last = detail)),
  );
  for (const step of [1, 2, 3]) {
    await button(recording, "Step forward").click();
    const { knight, hint, windows, bounds } = await page.evaluate(() => last);
    const told = `${knight.x}. It is ${hint === "R" ? "higher" : "lower"}, so ${windows} number`;
    await expect(recording.locator("[slot]:visible")).toContainText(told);
    await expect(recording.locator("slot > span").first()).toBeHidden();
    expect(bounds).toEqual({
      left: [9, 9, 11][step - 1],
      top: 0,
      right: [15, 11, 11][step - 1],
      bottom: 0,
    });
  }
});

test("the lesson's marks are announced", async ({ page, site }) => {
  const { marked } = await openLesson(page, site);
  await expect(marked.locator("[aria-live]")).toContainText(
    "Marked: low at 9 · middle at 12 · high at 15.",
  );
});

test("the lesson's exercise grades and reports each answer once", async ({ page, site }) => {
  const { exercise } = await openLesson(page, site);
  await page.evaluate(() => {
    globalThis.answers = [];
    addEventListener("knight-answer", ({ detail }) => answers.push(detail));
  });
  // Neither key may change the question, or show its answer.
  for (const key of ["Home", "End"]) await exercise.locator("canvas").press(key);
  for (const [guess, verdict] of [
    ["50", "Not yet: 50 can leave 33"],
    ["52", "Right: 52 leaves at most 31"],
  ]) {
    await exercise.getByRole("textbox").fill(guess);
    await button(exercise, "Check").dblclick();
    await expect(caption(exercise)).toContainText(verdict);
    await button(exercise, "Try again").click();
  }
  await button(exercise, "Show an answer").click();
  await expect(caption(exercise)).toContainText("One answer is 52");
  expect(await page.evaluate(() => answers)).toEqual([
    { step: 2, jump: { x: 50, y: 0 }, correct: false, shown: false, windows: 33, best: 31 },
    { step: 2, jump: { x: 52, y: 0 }, correct: true, shown: false, windows: 31, best: 31 },
  ]);
});

test("a mark's label stays text, and a bad mark or size is named", async ({ page, embed }) => {
  const boards = await embed(`${SCRIPT}
    <knight-search size="9x9" marks="1,1:<img src=x>"></knight-search>
    <knight-search size="9x9" marks="9,9"></knight-search>
    <knight-search size="big"></knight-search>`);
  await expect(caption(boards.nth(0))).toContainText("<img src=x> at 1,1");
  await expect(page.locator("img")).toHaveCount(0);
  await expect(boards.nth(1).getByRole("alert")).toContainText("marks: ");
  await expect(boards.nth(2).getByRole("alert")).toContainText("“big” is not a size");
  await expect(boards.nth(2).locator("canvas")).toHaveAccessibleName("A building at night");
});

test("it keeps a width in a table cell, a float and display: table @firefox", async ({ embed }) => {
  const board = '<knight-search size="9x9"></knight-search>';
  const boards = await embed(`${SCRIPT}<table><tr><td>${board}<td>Text</table>
    <div style="float: right">${board}</div><figure style="display: table">${board}</figure>`);
  await expect(boards).toHaveCount(3);
  for (const each of await boards.all()) {
    expect((await each.locator("canvas").boundingBox()).width).toBeGreaterThan(300);
  }
});

test("the keys that it uses do not reach the host's shortcuts", async ({ page, embed }) => {
  const board = await embed(`${SCRIPT}<knight-search size="9x9" mode="play"></knight-search>`);
  await page.evaluate(() => {
    globalThis.heard = [];
    addEventListener("keydown", ({ key }) => heard.push(key));
  });
  await board.getByRole("textbox").pressSequentially("one");
  for (const key of ["ArrowRight", "n"]) await board.locator("canvas").press(key);
  expect(await page.evaluate(() => heard)).toEqual(["n"]);
});
