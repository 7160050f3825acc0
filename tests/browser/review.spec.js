import { jumpTo } from "./board.js";
import { expect, expectAccessible, skipToEnd, test } from "./fixtures.js";

const TOWER = "variant=directional&size=1x8&start=0,0&turns=3";
const OFF_BY_ONE = `${TOWER}&bomb=0,7&jumps=0,3;0,5;0,6&step=3`;

const reviewOn = (page) => page.getByRole("region", { name: "Review" });
const turn = (page, step) => page.getByRole("list", { name: "Turns" }).locator("li").nth(step);
const ask = (page) =>
  page.getByRole("button", { name: /^Review (this game|it now)/ }).press("Enter");

test("a first visit loads no analysis, and the next game is reviewed unasked", async ({
  page,
  site,
  open,
}) => {
  const board = await open();
  await skipToEnd(board);
  await expect(page.getByRole("button", { name: "Review this game" })).toBeVisible();
  expect(site.requests.filter((path) => /\.wasm|worker/.test(path))).toEqual([]);

  await page.getByLabel("Strategy").selectOption("best");
  await expect(reviewOn(page)).toContainText("The win was never in doubt.");
  expect(site.misses).toEqual([]);
});

test("the jump that lost the win is marked, and the better one can be seen and left again", async ({
  page,
  open,
}) => {
  const board = await open(OFF_BY_ONE);
  await ask(page);
  await expect(reviewOn(page)).toContainText("After jump 1 a win could no longer be guaranteed.");
  await expect(turn(page, 1)).toContainText("Losing move. 0,4 would still guarantee a win.");
  await expectAccessible(page);

  const rows = () => board.evaluate(({ jumps, step }) => [jumps.map(({ y }) => y), step]);
  for (const name of ["Go to jump 1", "Show the jump to 0,4"]) {
    await page.keyboard.press("Tab");
    await expect(reviewOn(page).locator(":focus")).toHaveText(name);
  }
  await page.keyboard.press("Enter");
  await expect.poll(rows).toEqual([[4, 6, 7], 1]);
  await page.getByRole("button", { name: "Back to the game reviewed" }).click();
  await expect.poll(rows).toEqual([[3, 5, 6], 3]);
});

test("during play the review only aims the better jump, and shows no bomb", async ({
  page,
  open,
}) => {
  const board = await open(`${TOWER}&bomb=0,7&mode=play&jumps=0,3`);
  await ask(page);
  await page.getByRole("button", { name: "Show the jump to 0,4" }).click();
  await expect(board).toContainText("A jump to 0,4 may win");
  expect(await board.evaluate(({ jumps }) => jumps)).toEqual([{ x: 0, y: 3 }]);
  expect(await page.locator("knight-turns").innerHTML()).not.toContain("0,7");
  expect(page.url()).not.toContain("0,7");
});

test("with the aids off, the review waits for the end of the game", async ({ page, open }) => {
  const board = await open(`${TOWER}&bomb=0,7&mode=play&jumps=0,3`);
  await ask(page);
  await expect(turn(page, 1)).toContainText("Losing move");
  await board.getByLabel("Aids").uncheck();
  await expect(reviewOn(page)).toHaveText(/^\s*With the aids off, the review waits[^.]*\.\s*$/);
  await expect(turn(page, 1)).not.toContainText("Losing move");

  await jumpTo(board, "0,5");
  await jumpTo(board, "0,6");
  await expect(reviewOn(page)).toContainText("A jump to 0,4 would have kept it.");
});

test("a very long game is listed and marked a hundred turns at a time", async ({ page, open }) => {
  const board = await open(`size=10x10&turns=1000&step=0&jumps=${"0,1;0,0;".repeat(75)}`);
  await ask(page);
  await expect(reviewOn(page)).toContainText("149 jumps ruled out nothing");
  await page.getByRole("button", { name: "Later turns" }).click();
  await expect(page.getByRole("button", { name: /^101 0,1/ })).toBeFocused();
  await expect(page.getByText("Ruled out nothing.", { exact: true })).toHaveCount(50);
  await page.getByRole("button", { name: "Earlier turns" }).click();
  await expect.poll(() => board.evaluate(({ step }) => step)).toBe(100);
});

test("a lost game leads with the jump that is blamed, and goes there", async ({ page, open }) => {
  const level = "size=7x6&start=3,3&bomb=2,2&turns=5&mode=play";
  const board = await open(`${level}&jumps=3,0;1,4;5,1;3,0;5,0&step=2`);
  await expect(reviewOn(page).getByRole("status")).toHaveText(/^\s*Jump 5 lost the game: only 2,2/);
  await page.getByRole("button", { name: "Go to jump 5" }).click();
  await expect.poll(() => board.evaluate(({ step }) => step)).toBe(5);
});
