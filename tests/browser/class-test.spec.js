// A class test, from the teacher's Share to the table of results.

import { jumpTo } from "./board.js";
import { expect, expectAccessible, test } from "./fixtures.js";

const INSTRUCTIONS = "Halve it: <b>50%</b> & no more ~ bonne chance !";
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function setTest(page, open) {
  await open("size=9x9&step=0");
  await page.getByLabel("Hints").selectOption("Guess the number");
  await page.getByRole("combobox", { name: "Level" }).selectOption("1 to 15");
  await button(page, "Share").click();
  await page.getByLabel("Instructions for the class").fill(INSTRUCTIONS);
  await expectAccessible(page);
  return page.getByRole("textbox", { name: "Set a class test" }).inputValue();
}

/** Plays a binary search by reading the caption, and returns the result link. */
async function sitTest(page, name) {
  let [low, high] = [1, 15];
  while (true) {
    const guess = (low + high) / 2;
    await page.getByRole("textbox", { name: "Number to guess" }).fill(String(guess));
    await page.keyboard.press("Enter");
    if (low === high) break;
    const caption = page.locator("knight-search .caption");
    await expect(caption).toContainText(`than ${guess}:`);
    if ((await caption.textContent()).includes("Higher")) low = guess + 1;
    else high = guess - 1;
  }
  await page.getByLabel("Your name").fill(name);
  await button(page, "Send my result").click();
  const result = await page.getByRole("textbox", { name: "Result" }).inputValue();
  await page.keyboard.press("Escape");
  return result;
}

test("a pupil sees the teacher's instructions as text, and no aids", async ({ page, open }) => {
  await page.goto(await setTest(page, open));
  await expect(page.getByRole("heading", { name: "A class test: find the number" })).toBeVisible();
  await expect(page.getByText(INSTRUCTIONS)).toBeVisible();
  await expect(page.getByRole("button", { name: /Undo|good guess/ })).toHaveCount(0);
  await page.reload();
  await expect(page.getByText(INSTRUCTIONS)).toBeVisible();
});

test("two pupils share a computer, and each gets a row", async ({ page, site, open }) => {
  const link = await setTest(page, open);
  await page.goto(link);
  const first = await sitTest(page, "Ada");

  await page.goto(link);
  await page.evaluate(() => {
    window.confirm = () => true;
  });
  await page.getByText("Not you?").getByRole("button", { name: "Start as a new player" }).click();
  const second = await sitTest(page, "Ben");
  const seeds = [first, second].map((text) => /result-seed=(\d+)/.exec(text)[1]);
  expect(seeds[0]).not.toBe(seeds[1]);

  await page.goto(`${site.url}class.html`);
  await page.getByRole("textbox").fill(`${first}\n${second}`);
  await expect(page.getByRole("rowheader")).toHaveText([/Ada/, /Ben/]);
  await expect(page.locator("tbody tr")).toHaveText([
    /4\s+4\s+no\s+Watch\s*$/,
    /4\s+4\s+no\s+Watch\s*$/,
  ]);
});

test("Back does not hand a new player the last one's game", async ({ page, open }) => {
  const board = await open("size=9x9&bomb=4,4&turns=6&mode=play&id=a");
  await jumpTo(board, "1,1");
  await expect(page).toHaveURL(/jumps=1,1/);
  await button(page, "Watch").click();
  await page.evaluate(() => {
    window.confirm = () => true;
  });
  await button(page, "Start as a new player").click();
  await page.evaluate(() => history.back());
  await expect(board).toContainText("These jumps came with a link");
});
