// tests/command/episode-2.spec.js checks the bots and the scores.

import { test } from "./bot-panel.js";
import { expect, expectAccessible } from "./fixtures.js";

for (const file of ["episode-2.html", "episode-2.fr.html"]) {
  test(`${file} has six working figures, and fits a phone`, async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(site.url + file);
    const figures = page.locator("knight-search");
    await expect(figures).toHaveCount(6);
    await figures.evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
}

test("a figure switches to the game of the previous step", async ({ page, site }) => {
  await page.goto(`${site.url}episode-2.html`);
  const jumps = () => page.locator("#wall knight-search").evaluate((game) => game.jumps.length);
  await expect.poll(jumps).toBe(5);
  await page.locator("#wall").getByLabel("Before this step").check();
  await expect.poll(jumps).toBe(8);
});

test("a step opens in Your bot, and the code that it replaces is kept", async ({
  page,
  site,
  openBot,
}) => {
  const bot = await openBot("level=ep2-tower");
  await page.getByLabel("Language", { exact: true }).selectOption("python");
  await bot.write("print('mine')");
  await page.goto(`${site.url}episode-2.html`);
  await page.locator("#axis").getByRole("link", { name: "Open this step in Your bot" }).click();
  await expect(bot.panel).toContainText("The code that it replaced is under Earlier code");
  await bot.run(undefined, "Test my bot");
  await expect(bot.panel).toContainText("Passed 2 of 8 tests.");

  await page.getByLabel("Earlier code").selectOption({ index: 1 });
  await page.reload();
  await expect(bot.editor).toHaveText("print('mine')");
});

test("an unknown example is named, and the code stays", async ({ page, openBot }) => {
  const bot = await openBot("level=ep2-tower&example=<b>");
  await expect(page.getByRole("status").first()).toHaveText(
    "There is no example bot called “<b>”.",
  );
  await expect(bot.editor).toContainText("readline");
});
