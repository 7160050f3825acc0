// What only a browser can show of a visitor who clicks in any order. tests/store has the rest.

import { picture, pixelOf } from "./board.js";
import { BISECT, SMALL_LEVEL, test } from "./bot-panel.js";
import { expect } from "./fixtures.js";

const PLAY = "size=50x50&start=17,29&bomb=48,41&mode=play";

const tab = (page, name) => page.getByRole("navigation").getByRole("button", { name }).click();
const jumpsOf = (board) => () =>
  board.evaluate(({ jumps }) => jumps.map(({ x, y }) => `${x},${y}`).join(" "));

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await page.mouse.up();
}

test("jumps outlast Space, the other tabs, a reload and Back @firefox", async ({ page, open }) => {
  const board = await open(PLAY);
  await board.getByLabel("Aids").uncheck();
  for (const key of ["ArrowUp", "Enter", "ArrowUp", " ", " ", "ArrowUp", "Enter"]) {
    await board.locator("canvas").press(key);
  }
  await expect.poll(jumpsOf(board)).toBe("17,28 17,27 17,26");

  await tab(page, "Compare");
  await expect(page.getByRole("combobox", { name: "Strategy", exact: true })).toHaveCount(0);
  await page.getByRole("combobox", { name: "Second strategy" }).selectOption("mirror");
  await expect(page).toHaveURL(/bomb=evasive.*view=compare&rival=mirror/);
  await page.reload();
  await expect(page.getByRole("combobox", { name: "Second strategy" })).toHaveValue("mirror");
  await tab(page, "Watch");
  await page.evaluate(() => history.go(-2));
  await expect(board.getByLabel("Aids")).not.toBeChecked();
  await expect.poll(jumpsOf(board)).toBe("17,28 17,27 17,26");
});

test("another browser tab does not save an old game over a newer one", async ({
  page,
  site,
  open,
}) => {
  const board = await open(PLAY);
  const other = await page.context().newPage();
  await other.goto(`${site.url}#level=ep1-tower&step=0`);
  await other.getByLabel("Step forward").waitFor();
  await page.bringToFront();
  for (const key of ["ArrowUp", "Enter"]) await board.locator("canvas").press(key);
  await other.bringToFront();
  await other.getByLabel("Step forward").click();
  await expect(other).toHaveURL(/step=1/);
  await other.reload();
  await tab(other, "Play");
  await expect.poll(jumpsOf(other.locator("knight-search"))).toBe("17,28");
});

test("a whole drag is one history entry, and the camera follows on afterwards @firefox", async ({
  page,
  open,
}) => {
  const board = await open("size=12x9&start=1,1&bomb=8,6&step=0");
  const start = await pixelOf(board, "1,1");
  await drag(page, await pixelOf(board, "8,6"), await pixelOf(board, "3,2"));
  await expect(page).toHaveURL(/start=1,1&bomb=3,2/);
  await drag(page, start, await pixelOf(board, "3,7"));
  await expect(page).toHaveURL(/start=3,7&bomb=3,2/);
  await expect(board.getByLabel("Show the whole building")).toBeVisible();
  for (const before of [/start=1,1&bomb=3,2/, /start=1,1&bomb=8,6/]) {
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL(before);
  }
});

test("after a drag close up, the picture is the one that the new game would have anyway", async ({
  page,
  open,
}) => {
  const board = await open("variant=directional&size=300x300&bomb=200,90&step=5");
  await picture(board);
  const bomb = await board.locator("canvas").evaluate((canvas) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const at = new Uint32Array(data.buffer).lastIndexOf(0xff6d4dff);
    const { x, y } = canvas.getBoundingClientRect();
    return { x: x + (at % width), y: y + Math.floor(at / width) - 8 };
  });
  await drag(page, bomb, { x: bomb.x - 200, y: bomb.y + 90 });
  await expect(page).toHaveURL(/bomb=(?!200,90)/);
  const dragged = await picture(board);
  await page.reload();
  expect((await picture(board)) === dragged).toBe(true);
});

test("a double click is one jump, and one answer", async ({ page, open }) => {
  const board = await open(PLAY);
  const { x, y } = await pixelOf(board, "30,20");
  await page.mouse.dblclick(x, y);
  await expect.poll(jumpsOf(board)).toBe("30,20");
  await tab(page, "Hide");
  await board.getByLabel("Warmer").dblclick();
  await expect(page).toHaveURL(/hints=W&/);
  expect((await jumpsOf(board)()).split(" ")).toHaveLength(2);
});

test("a suggestion replaces what was typed, and outlasts the mouse", async ({ page, open }) => {
  const board = await open(PLAY);
  const { x, y } = await pixelOf(board, "5,5");
  const field = board.getByLabel("Window to jump to");
  await field.fill("3,3");
  await board.getByText("Show me a good jump").click();
  await page.mouse.move(x, y, { steps: 4 });
  const suggestion = await field.inputValue();
  expect(suggestion).toMatch(/^(?!3,3|5,5)\d+,\d+$/);
  await board.getByRole("button", { name: "Jump", exact: true }).click();
  await expect.poll(jumpsOf(board)).toBe(suggestion);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap on the next window aims there, and only a second tap jumps", async ({
    page,
    open,
  }) => {
    const board = await open(PLAY);
    const first = await pixelOf(board, "22,13");
    const next = await pixelOf(board, "23,13");
    await page.touchscreen.tap(first.x, first.y);
    await page.touchscreen.tap(next.x, next.y);
    await expect(board).toContainText("A jump to 23,13");
    await page.touchscreen.tap(next.x, next.y);
    await expect.poll(jumpsOf(board)).toBe("23,13");
    await expect(board.locator(".pointed")).toBeHidden();
  });
});

test("Python that is pasted over a bot comes along, and replaced code can be had back", async ({
  page,
  openBot,
}) => {
  const bot = await openBot();
  await bot.write("let mine;");
  await bot.write("import sys");
  await bot.panel.getByLabel("Language").selectOption("Python");
  await expect(bot.editor).toHaveText("import sys");
  await bot.press("Starter");
  await page.reload();
  await bot.panel.getByLabel("Earlier code").selectOption({ index: 1 });
  await expect(bot.editor).toHaveText("import sys");
  await bot.panel.getByLabel("Language").selectOption("JavaScript");
  await expect(bot.editor).toHaveText("let mine;");
});

test("a key in one browser tab keeps the code that was written in another @firefox", async ({
  page,
  openBot,
}) => {
  const bot = await openBot();
  await bot.write("// old");
  const other = await page.context().newPage();
  await other.goto(page.url());
  const otherEditor = other.getByRole("textbox", { name: "Your bot's code" });
  await otherEditor.press("End");
  await otherEditor.pressSequentially("er no more");
  await expect(bot.editor).toHaveText("// older no more");
  await page.bringToFront();
  await bot.editor.press("End");
  await bot.editor.press("!");
  await expect(otherEditor).toHaveText("// older no more!");
});

test("a hunt's result names the level that it ran on", async ({ openBot }) => {
  const bot = await openBot(SMALL_LEVEL);
  await bot.run(BISECT, "Hunt for a loss");
  await expect(bot.panel).toContainText("Won against 31 of 31");
  await expect(bot.results).toContainText(/4.8 from 2,3, with 40 turns/);
});

test("results disappear with their level, and Back restores their debug output", async ({
  page,
  openBot,
}) => {
  const bot = await openBot(SMALL_LEVEL);
  await bot.run(BISECT, "Test my bot");
  await expect(bot.panel).toContainText("Passed 7 of 7");
  await page.getByLabel("Episode").selectOption("warmer-colder");
  await expect(bot.results).toBeHidden();
  await page.evaluate(() => history.back());
  await expect(bot.notes.first()).toContainText("heard");
});

test("results are marked as stale when the code changes", async ({ openBot }) => {
  const bot = await openBot(SMALL_LEVEL);
  await bot.run(BISECT);
  await bot.write("// other code");
  await expect(bot.panel.getByRole("status").last()).toHaveText(/The code has changed/);
});
