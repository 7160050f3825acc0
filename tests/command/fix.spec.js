// The search for a small fix, under `knight serve`.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "../browser/fixtures.js";
import { KNIGHT } from "../knight.js";
import { startServing } from "./serving.js";

const CORRECT = readFileSync("benches/fix-bots/tuned/edges.js", "utf8");
const SLIPPED = CORRECT.replace("Y - 1", "Y + 1");

test("the page applies a served bot's fix to its file, and undoes it", async ({ page }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const file = info.outputPath("bot.js");
  writeFileSync(file, SLIPPED);
  const args = ["--site=dist/site", "--turn-ms=60000", "--first-turn-ms=60000", file];
  const server = await startServing(KNIGHT, args);
  try {
    await page.goto(server.address);
    const panel = page.locator("knight-bot");
    const press = (name) => panel.getByRole("button", { name }).click();
    await press("Look for a small fix");
    await expect(panel).toContainText("A small change to line 13 fixes this bot.");
    await press("Show the edit");
    await press("Apply to");
    await expect(panel).toContainText("The fix is applied.");
    expect(readFileSync(file, "utf8")).toBe(CORRECT);
    await expect(panel.getByText("Pass", { exact: true })).toHaveCount(7);
    await press("Undo");
    await expect(panel.getByRole("button", { name: "Look for a small fix" })).toBeVisible();
    expect(readFileSync(file, "utf8")).toBe(SLIPPED);
  } finally {
    await page.close();
    await server.stop();
  }
});
