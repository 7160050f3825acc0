// crates/session/tests/it/tutorial.rs checks the numbers in the text.

import { test as base, expect, expectAccessible } from "./fixtures.js";

const test = base.extend({
  page: async ({ page, site }, use) => {
    await page.goto(`${site.url}tutorial.html`);
    // The opening figure would keep a slow machine busy all through the test.
    await page
      .locator(".opening knight-search")
      .evaluate((board) => board.removeAttribute("autoplay"));
    await page.locator("knight-search").evaluateAll((all) => Promise.all(all.map((k) => k.ready)));
    await use(page);
  },
});

test("each section has a working figure, and the page fits a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator("section:has(h2):has(knight-search)")).toHaveCount(8);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await expect(page.locator("#best knight-search")).toHaveAttribute("theme", /light|dark/);
  await expectAccessible(page);
  expect(site.misses).toEqual([]);
});

test("a figure plays once the reader gets to it", async ({ page }) => {
  const board = page.locator("#mirror knight-search");
  expect(await board.evaluate(({ step }) => step)).toBe(0);
  await board.scrollIntoViewIfNeeded();
  await expect(page.locator("#mirror jump-chart i").first()).not.toHaveClass(/ahead/);
});

test("each choice of strategy shows the game that the text tells of", async ({ page }) => {
  const told = page.locator('[data-check^="jumps strategy="]');
  await expect(told).toHaveCount(6);
  for (const number of await told.all()) {
    const strategy = (await number.getAttribute("data-check")).split(/[= ]/)[2];
    const section = number.locator("xpath=ancestor::section");
    await section.locator(`input[value="${strategy}"]`).check();
    await expect(section.locator("jump-chart i")).toHaveCount(Number(await number.textContent()));
  }
});

test("the slider builds the tower, and the chart shows each halving", async ({ page }) => {
  await page.getByRole("slider", { name: "Floors" }).fill("32");
  const chart = page.locator("#tower jump-chart");
  await expect(chart).toContainText("5 jumps");
  // 31, 15, 7, 3 and 1 windows.
  await expect(chart.getByRole("img")).toHaveAttribute("aria-label", "48%, 47%, 43% and 33%");
});

test("the text follows a figure that is changed", async ({ page }) => {
  const challenge = page.locator("#challenge");
  await challenge.getByLabel("Larger").check();
  await expect(challenge).toContainText(
    /You have 16 jumps and\s+2,499 windows.*catches it in\s+11\./s,
  );
});

test("the paragraph on Kennedy's fault ignores changes to its figure", async ({ page }) => {
  // Kennedy's fault shows only in some games, so its paragraph keeps to the one that it names.
  await page
    .locator("#limits knight-search")
    .evaluate((board) => board.setAttribute("bomb", "16,3"));
  await expect(page.locator("#limits")).toContainText(/exact middle takes\s+3\./);
});

test("each idea ends with an exercise, which the jump that it describes gets right", async ({
  page,
}) => {
  const exercises = page.locator("section:has(h2) + .exercise knight-search[ask]");
  const jumps = ["46", "10", "10,3", "8,2", "6,5", "15", "4799"];
  await expect(exercises).toHaveCount(jumps.length);
  for (const [index, jump] of jumps.entries()) {
    const field = exercises.nth(index).getByRole("textbox");
    await field.fill(jump);
    await field.press("Enter");
    await expect(exercises.nth(index)).toContainText(/as the best (jump|guess) does/);
  }
});

test("the challenge can be played to a win", async ({ page }) => {
  const challenge = page.locator("#challenge");
  await challenge.getByRole("textbox").fill("11,6");
  await challenge.getByRole("button", { name: "Jump", exact: true }).click();
  await expect(challenge.locator("jump-chart b")).toHaveText("1 jump");
  await expect(challenge.getByRole("checkbox", { name: "Aids" })).toHaveCount(0);
  await challenge.locator("knight-search").evaluate((board) => board.removeAttribute("no-aids"));
  await challenge.getByRole("button", { name: "Finish for me" }).click();
  await challenge.locator("knight-search").evaluate((board) => {
    board.step = board.jumps.length;
  });
  await expect(challenge).toContainText("Won in");
});

test("each card at the end opens its tool in the playground", async ({ page }) => {
  const links = await page
    .locator('.onward a[href^="index.html"]')
    .evaluateAll((all) => all.map(({ href }) => href));
  for (const [index, tool] of ["Compare", "Compare", "Your bot"].entries()) {
    await page.goto("about:blank");
    await page.goto(links[index]);
    await expect(
      page.getByRole("button", { name: tool, exact: true, pressed: true }),
    ).toBeVisible();
  }
});

test("it and the playground link to each other", async ({ page }) => {
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await page.getByRole("link", { name: "Tutorial" }).click();
  await expect(page.getByRole("heading", { name: "How to find a bomb" })).toBeVisible();
});
