// The search for a small fix, for bots that run in the page.

import { readFileSync } from "node:fs";
import { BISECT, test } from "./bot-panel.js";
import { expect } from "./fixtures.js";

const PATIENT = { timeout: 50_000 };
const LEVEL = "level=ep1-less-jumps&step=0";

test("a fix shows its line, then its edit, and can be applied and undone", async ({ openBot }) => {
  const { panel, editor, press, run } = await openBot(LEVEL);
  const fix = panel.getByRole("region", { name: "Fix" });
  await expect(fix).toHaveCount(0);
  await run(BISECT.replace("left = x + 1", "left = y - 1"));
  await press("Look for a small fix");
  await expect(fix).toContainText("A small change to line 10 fixes this bot.", PATIENT);
  await expect(fix).toContainText("wins all 7 visible tests");
  await expect(fix).not.toContainText("x + 1");

  await press("Show the edit");
  await expect(fix.getByRole("insertion")).toContainText("left = x + 1;");
  await expect(editor).toContainText("left = y - 1");
  await press("Apply");
  await expect(editor).toContainText("left = x + 1");
  await expect(fix.getByRole("button", { name: "Undo" })).toBeFocused();
  await press("Undo");
  await expect(editor).toContainText("left = y - 1");
});

test("a Python bot is fixed too", async ({ openBot }) => {
  const { panel, press, run } = await openBot(LEVEL);
  await panel.getByRole("combobox", { name: "Language" }).selectOption("python");
  const correct = readFileSync("benches/fix-bots/tuned/limits.py", "utf8");
  await run(correct.replace("y_max) // 2", "y_max) / 2"));
  await press("Look for a small fix");
  await expect(panel).toContainText("A small change to line 18 fixes this bot.", PATIENT);
});

test("a bot that no edit saves is sent back to the diagnosis", async ({ openBot }) => {
  const { panel, press, run } = await openBot(LEVEL);
  await run("for (;;) { readline(); print(0, 0); }");
  await press("Look for a small fix");
  await expect(panel).toContainText(/No small edit is enough.*The diagnosis above/, PATIENT);
});

test("Stop ends the search, and so does a change to the code", async ({ openBot }) => {
  const { panel, press, run, write } = await openBot(LEVEL);
  const fix = panel.getByRole("region", { name: "Fix" });
  // It loses the level on the board, and hangs on the first level that the search plays.
  await run('while (readline() === "9999 9999") for (;;);');
  await press("Look for a small fix");
  await expect(fix.getByRole("progressbar")).toBeVisible();
  await press("Stop");
  await press("Look for a small fix");
  await write(BISECT);
  await expect(fix).toHaveCount(0);
});
