import { expect, expectAccessible, skipToEnd, test } from "./fixtures.js";

const GANGRENE = "level=ep2-lesser-jumps&bomb=4,11&strategy=gangrene&view=compare";

const compareOn = (page) => page.getByRole("region", { name: "Compare" });
const ranking = (page) => page.locator("knight-ranking");
const side = (page, which) => page.getByRole("group", { name: `${which} strategy` });
const row = (page, name) =>
  page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });
const each = (page, read) => compareOn(page).locator("knight-search").evaluateAll(read);
const rankingFinished = (page) =>
  expect(ranking(page).getByRole("status")).toContainText("Every bomb was played.");
const steps = (page) => each(page, (boards) => boards.map(({ step }) => step));

test("one scrubber and one keyboard move both games, and the shorter waits at its end", async ({
  page,
  open,
}) => {
  await open(GANGRENE);
  const compare = compareOn(page);
  await compare.getByRole("slider", { name: "Step" }).fill("3");
  await expect.poll(() => steps(page)).toEqual([3, 3]);
  await side(page, "Second").getByRole("application").press("ArrowRight");
  await expect.poll(() => steps(page)).toEqual([4, 4]);

  await compare.getByRole("button", { name: "Skip to the end" }).click();
  const [slow, fast] = await each(page, (boards) => boards.map(({ jumps }) => jumps.length));
  expect(fast).toBeLessThan(slow);
  await expect.poll(() => steps(page)).toEqual([slow, fast]);
  await expect(side(page, "Second")).toContainText(`best: Won in ${fast} jumps`);
});

test("choosing another strategy replaces the second game", async ({ page, open }) => {
  await open(GANGRENE);
  const lengths = () => each(page, (boards) => boards.map(({ jumps }) => jumps.length));
  await expect.poll(lengths).toEqual([8, expect.any(Number)]);
  expect((await lengths())[1]).toBeLessThan(8);
  await side(page, "Second").getByRole("combobox", { name: "Second" }).selectOption("gangrene");
  await expect.poll(lengths).toEqual([8, 8]);
});

test("the table ranks every strategy beside the lower bound", async ({ page, open }) => {
  await open(GANGRENE);
  await rankingFinished(page);
  await expect(page.getByRole("rowheader")).toHaveCount(8);
  await expect(row(page, "Lower bound")).toContainText("7");
  await expect(row(page, "best")).toHaveText(
    /^\s*1best\s+8\s+1 above the lower bound\s+[\d.]+\s+100%/,
  );
  await expectAccessible(page);
});

test("the table sorts by the chosen column", async ({ page, open }) => {
  await open(GANGRENE);
  await rankingFinished(page);
  await page.getByRole("button", { name: "Mean" }).press("Enter");
  await expect(page.getByRole("columnheader", { name: "Mean" })).toHaveAttribute(
    "aria-sort",
    "ascending",
  );
  const means = (await page.locator("tbody td:nth-child(3)").allTextContents()).map(Number);
  expect(means).toEqual(means.toSorted((a, b) => a - b));
});

test("the table links to a strategy's worst game", async ({ page, open }) => {
  await open(GANGRENE);
  await rankingFinished(page);
  await page.getByRole("button", { name: "12: watch the worst game of gangrene" }).click();
  await skipToEnd(compareOn(page));
  await expect(side(page, "First")).toContainText(
    "gangrene: Lost: the turns ran out after 12 jumps",
  );
});

test("a large building is sampled and says so, within a phone's width", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  await open("level=ep2-so-many-windows&view=compare");
  await expect(row(page, "best")).toContainText("sample of 160,000", { timeout: 45_000 });
  await ranking(page).locator(".progress button").dispatchEvent("click");
  await expect(row(page, "best")).toContainText(/≥2\d\s+at most \d above the lower bound/);
  await expect(row(page, "kameleono")).toContainText("at most 1,000,000");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await expectAccessible(page);
});
