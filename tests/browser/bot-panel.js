// The bot panel as a visitor uses it.

import { test as base, expect } from "./fixtures.js";

export const KEY = "shadows-of-the-knight.bot.v1";

/** 4x8 from 2,3, with the bomb at 3,7. */
export const SMALL_LEVEL = "level=ep1-a-lot-of-jumps&step=0";

/** Reads the opening lines and the first hint, on one line of code. */
export const OPEN = "for (let line = 0; line < 4; line++) readline();";

export const BISECT = `const [width, height] = readline().split(" ").map(Number);
readline();
let [x, y] = readline().split(" ").map(Number);
let [left, right, top, bottom] = [0, width - 1, 0, height - 1];
for (;;) {
  const hint = readline();
  if (hint.includes("U")) bottom = y - 1;
  if (hint.includes("D")) top = y + 1;
  if (hint.includes("L")) right = x - 1;
  if (hint.includes("R")) left = x + 1;
  [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
  console.error("heard", hint, { top });
  print(x + " " + y);
}`;

export const test = base.extend({
  /** Opens the panel on a level. */
  openBot: async ({ page, open }, use) => {
    await use(async (level = SMALL_LEVEL) => {
      const board = await open(`${level}&view=bot`);
      const panel = page.locator("knight-bot");
      const editor = panel.getByRole("textbox", { name: "Your bot's code" });
      await editor.waitFor();
      const press = (name) => panel.getByRole("button", { name, exact: true }).click();
      const write = async (code) => {
        await editor.focus();
        await page.keyboard.press("ControlOrMeta+a");
        await editor.evaluate((element, code) => {
          const clipboardData = { getData: () => code };
          element.dispatchEvent(
            Object.assign(new Event("paste", { bubbles: true }), { clipboardData }),
          );
        }, code);
      };
      /** Waits for the run to end. */
      const run = async (code, button = "Run this level") => {
        if (code !== undefined) await write(code);
        await press(button);
        await expect(panel.getByRole("progressbar")).toHaveCount(0, { timeout: 60_000 });
      };
      const jumps = () =>
        board.evaluate((game) => game.jumps.map(({ x, y }) => `${x},${y}`).join(" "));
      const [results, notes] = [panel.getByRole("table"), page.locator("knight-turns li .note")];
      return { panel, editor, results, notes, press, write, run, jumps };
    });
  },
});
