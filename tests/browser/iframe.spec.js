import { expect, expectAccessible, test } from "./fixtures.js";

const GAME = "v=1&variant=directional&size=40x60&start=6,6&bomb=38,38";

test("it fills its frame with the game, and links to the playground @firefox", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 420 });
  await page.goto(`${site.url}embed.html#${GAME}&step=2&playground=elsewhere.html`);
  const link = page.getByRole("link", { name: "Open in the playground" });
  await expect(link).toHaveAttribute("href", /\/some\/repo\/index\.html#.*bomb=38,38.*step=2/);
  const box = await page.locator("knight-search").boundingBox();
  expect(box).toEqual({ x: 0, y: 0, width: 360, height: 420 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(420);
  await expectAccessible(page);
  expect(site.misses).toEqual([]);
});

test("it takes the element's options, and follows its address", async ({ page, site }) => {
  const board = page.locator("knight-search");
  await page.goto(`${site.url}embed.html#${GAME}&amp;autoplay&speed=16&controls=none&theme=dark`);
  await expect
    .poll(() => board.evaluate(({ step, jumps }) => jumps[step - 1]))
    .toEqual({ x: 38, y: 38 });
  await expect(board).toHaveAttribute("theme", "dark");
  await expect(board.locator("button, a")).toHaveCount(0);

  await page.goto(`${site.url}embed.html#level=ep2-tower&autoplay=0`);
  await expect(board.getByRole("button", { name: "Play" })).toBeVisible();
  await expect(board).toContainText("one of 99 windows");
  await expect(board).not.toHaveAttribute("theme");
});

test("it says so when its link was cut short", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html#v=1&sealed=1&variant=directional&size=40x6`);
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("an address without a size gets the element's defaults", async ({ page, site }) => {
  const board = page.locator("knight-search");
  await page.goto(`${site.url}embed.html#numbers&jumps=50;75&answers=higher,lower`);
  await expect(board).toContainText("from 1 to 100");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an address with only an option gets the default building", async ({ page, site }) => {
  const board = page.locator("knight-search");
  await page.goto(`${site.url}embed.html#theme=dark`);
  await expect(board).toContainText("383 windows");
  await expect(board).toHaveAttribute("theme", "dark");
});

test("zero-width characters in an option change nothing, and 0 is a mark", async ({
  page,
  site,
}) => {
  const board = page.locator("knight-search");
  await page.goto(`${site.url}embed.html#numbers&marks=0&con%E2%80%8Btrols=no%E2%80%8Bne`);
  await expect(board).toHaveAttribute("marks", "0");
  await expect(board.locator("canvas")).toBeVisible();
  await expect(board.locator("button, a")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
