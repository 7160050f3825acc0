// What a shared link needs in Safari's engine.

import { BISECT, OPEN, SMALL_LEVEL } from "../browser/bot-panel.js";
import { expect } from "../browser/fixtures.js";
import { hostPage, SCRIPT } from "../browser/host.js";
import { test } from "./driver.js";

/** `bisect` needs three jumps here: 3,5 3,6 3,7. */
const GAME = `${SMALL_LEVEL}&strategy=bisect`;

async function readyBoard(webkit) {
  const board = await webkit.find("knight-search");
  const whenReady = async (board) => {
    await customElements.whenDefined("knight-search");
    await board.ready;
  };
  await webkit.evaluate(whenReady, board);
  return board;
}

const jumpsShown = ({ jumps, step }) => jumps.slice(0, step).map(({ x, y }) => `${x},${y}`);

async function expectToPlay(webkit) {
  const board = await readyBoard(webkit);
  const canvas = await webkit.find("canvas");
  const picture = () => webkit.evaluate((canvas) => canvas.toDataURL(), canvas);
  expect(await webkit.evaluate(jumpsShown, board)).toEqual([]);
  const before = await picture();
  await webkit.click('button[aria-label="Play"]');
  await expect.poll(() => webkit.evaluate(jumpsShown, board)).toEqual(["3,5", "3,6", "3,7"]);
  expect(await picture()).not.toBe(before);
}

test("a game plays in the playground", async ({ webkit, site }) => {
  await webkit.goto(`${site.url}#${GAME}`);
  await expectToPlay(webkit);
  expect(site.misses).toEqual([]);
});

test("an embed plays, as an element and as an iframe", async ({ webkit, site }) => {
  const embeds = `<knight-search level="ep1-a-lot-of-jumps" strategy="bisect" step="0" speed="8"></knight-search>
    <iframe src="embed.html#${GAME}&speed=8" width="360" height="420"></iframe>`;
  site.replies.set("blog.html", { body: hostPage(SCRIPT + embeds) });
  await webkit.goto(`${site.url}blog.html`);
  await expectToPlay(webkit);
  await webkit.enterFrame();
  await expectToPlay(webkit);
});

test("a JavaScript bot is stopped when it hangs, and the next one runs", async ({
  webkit,
  site,
}) => {
  test.slow();
  await webkit.goto(`${site.url}#${SMALL_LEVEL}&view=bot`);
  const [editor, panel] = [await webkit.find(".cm-content"), await webkit.find("knight-bot")];
  const shown = () => webkit.evaluate((panel) => panel.textContent, panel);
  const verdict = () =>
    webkit.evaluate(
      (panel) => panel.querySelector(".summary")?.textContent ?? panel.textContent,
      panel,
    );
  // A run goes on after its row appears, with extra games that each may need a new sandbox.
  const run = async (code, ending) => {
    await webkit.evaluate(replaceCode, editor, code);
    await webkit.click("button:enabled", "Run this level");
    await expect.poll(verdict, { timeout: 60_000 }).toMatch(ending);
  };

  await run(`${OPEN} print(3, 4); readline(); for (;;);`, /^The bot lost/);
  await expect.poll(shown).toContain("In turn 2 the bot gave no answer within 5,000 ms");
  // A loop that ran on would never let its thread sleep.
  await expect.poll(webkit.runningThreads).toBe(0);
  await run(BISECT, /^Won in/);
  await expect.poll(shown).toContain("Pass");
  const board = await readyBoard(webkit);
  const lastJump = () => webkit.evaluate(({ jumps }) => jumps.at(-1), board);
  await expect.poll(lastJump).toEqual({ x: 3, y: 7 });
});

function replaceCode(editor, code) {
  editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
  const clipboardData = { getData: () => code };
  editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
}
