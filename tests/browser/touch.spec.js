// Games that are played to their end on a phone, with real touch events.

import { pixelOf } from "./board.js";
import { expect } from "./fixtures.js";
import { SCRIPT, test } from "./host.js";

const CHALLENGE = "variant=directional&size=16x16&start=0,0&bomb=13,1&turns=6&mode=play";
const MIN_BOARD_HEIGHT = 170;
const SCREENS = [
  [390, 844],
  [375, 553],
  [360, 640],
  [320, 568],
  [568, 320],
  [667, 375],
  [844, 390],
  [768, 1024],
];

test.use({ hasTouch: true });

/** The first tap on a window aims, and the second jumps. */
async function tapWindows(page, board, ...windows) {
  for (const window of windows) {
    const { x, y } = await pixelOf(board, window);
    await page.touchscreen.tap(x, y);
    await expect(board).toContainText("Tap again");
    await page.touchscreen.tap(x, y);
    await expect(board).not.toContainText("Tap again");
  }
}

/** Where the board is on the page, however far that has been scrolled. */
function boxOf(board) {
  return board.locator("canvas").evaluate((canvas) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return { x, y: Math.round(y + scrollY), width, height: Math.round(height) };
  });
}

test("a control that a tap puts under the finger does not get that tap", async ({
  page,
  embed,
}) => {
  const board = await embed(`${SCRIPT}
    <knight-search variant="directional" size="9x9" bomb="4,4" mode="play"></knight-search>
    <button hidden style="position: fixed; inset: 0; width: 100%">Next</button>`);
  await page.evaluate(() => {
    const next = document.querySelector("button");
    globalThis.clicks = 0;
    addEventListener("knight-end", () => (next.hidden = false));
    next.addEventListener("click", () => clicks++);
  });
  await tapWindows(page, board, "4,4");
  // Input events keep their order, so a stray click would have come before this one.
  await page.getByRole("button", { name: "Next" }).tap();
  expect(await page.evaluate(() => clicks)).toBe(1);
});

test("a tap on the board takes the focus from the field, so the keyboard closes", async ({
  page,
  open,
}) => {
  const board = await open(CHALLENGE);
  await board.getByLabel("Window to jump to").tap();
  await tapWindows(page, board, "8,8");
  await expect(board.locator("canvas")).toBeFocused();
});

test("the embed page keeps a readable board at the end of a game", async ({ page, site }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto(`${site.url}embed.html#${CHALLENGE}&jumps=13,1`);
  const board = page.locator("knight-search");
  await expect(board).toContainText("Found");
  expect((await boxOf(board)).height).toBeGreaterThanOrEqual(140);
  await board.getByLabel("Back to the start").tap();
  await expect(board).not.toContainText("Found");
});

for (const [width, height] of SCREENS) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("the last tap of a challenge shows the result, and the board stays put", async ({
      page,
      open,
    }) => {
      const board = await open(`${CHALLENGE}&beat=5`);
      await tapWindows(page, board, "8,8", "12,4", "14,2");
      const before = await boxOf(board);
      await tapWindows(page, board, "13,1");

      const result = page.getByRole("region", { name: "Result" });
      await expect(result).toContainText(/You beat the score.*You\s*4/s);
      expect(await boxOf(board)).toEqual(before);
      expect(before.height).toBeGreaterThanOrEqual(MIN_BOARD_HEIGHT);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      // A trial fails if anything covers the control.
      for (const control of await result.locator("button, input").all()) {
        await control.tap({ trial: true });
      }
      await board.getByLabel("Zoom in").tap({ trial: true });
    });

    test("the board stays put when the turns run out in Hide", async ({ open }) => {
      const board = await open("level=ep1-tower&mode=hide&hints=D,U,D,D,D,D");
      const before = await boxOf(board);
      await board.getByLabel("Down", { exact: true }).tap();
      await expect(board.getByLabel("Your window")).toBeVisible();
      expect(await boxOf(board)).toEqual(before);
      expect(before.height).toBeGreaterThanOrEqual(MIN_BOARD_HEIGHT);
    });
  });
}
