import { picture } from "./board.js";
import { expect, expectAccessible, playUntil, skipToEnd, test } from "./fixtures.js";

const GAME = "v=1&level=ep2-more-windows&strategy=gangrene";
const stepOf = (board) => () => board.evaluate((element) => element.step);

test("a first visit finds polygon already at work", async ({ page, open, site }) => {
  const board = await open();
  await expect(page.getByLabel("Strategy")).toHaveValue("polygon");
  await expect.poll(stepOf(board)).toBeGreaterThan(2);
  await expect(page).toHaveURL(/#v=1.*size=44x26.*strategy=polygon/);
  await expect(page.getByRole("heading", { name: /CodinGame's puzzle/ })).toBeVisible();
  await expect(page.locator("knight-level-bar option:checked").nth(1)).toHaveText(
    "A city block (44×26)",
  );
  expect(site.misses.filter((path) => !path.includes("favicon"))).toEqual([]);
});

test("the chart's two lines start together, even with one window to search", async ({
  page,
  open,
}) => {
  await open("size=2x1");
  const [start] = (await page.locator(".chart .ahead").getAttribute("points")).split(" ");
  await expect(page.locator(".chart .halving")).toHaveAttribute("d", new RegExp(`^M${start}[LM]`));
});

test("an official level of either variant is chosen from the menus", async ({ page, open }) => {
  const board = await open("level=ep2-tower&step=0");
  for (const [variant, slug, ending] of [
    ["directional", "ep1-not-there", "Won in 14 jumps of the 14"],
    ["warmer-colder", "ep2-so-many-windows", "jumps of the 31"],
  ]) {
    await page.getByLabel("Hints").selectOption(variant);
    await page.getByRole("combobox", { name: "Level" }).selectOption(slug);
    await skipToEnd(board);
    await expect(board).toContainText(ending);
  }
});

test("the transport, the keys and the list of turns move through a game", async ({
  page,
  open,
}) => {
  const board = await open(`${GAME}&step=1`);
  await expect(board).toContainText("Warmer: 1,249 of 2,499 windows are left.");
  const moves = [
    [() => board.getByLabel("Step forward").click(), 2],
    [() => board.getByLabel("Step back").click(), 1],
    [() => board.getByRole("slider").fill("9"), 9],
    [() => board.locator("canvas").press("ArrowRight"), 10],
    [() => board.locator("canvas").press("Home"), 0],
    [() => page.getByRole("button", { name: /45,29/ }).click(), 3],
  ];
  for (const [move, step] of moves) {
    await move();
    await expect.poll(stepOf(board)).toBe(step);
  }
});

test("Play runs a game to its end", async ({ page, open }) => {
  await page.clock.install();
  const board = await open(`${GAME}&step=3`);
  await board.getByLabel("Speed").selectOption("4");
  await board.getByLabel("Play", { exact: true }).click();
  await playUntil(board, "Won in 15 jumps of the 16 allowed.");
});

test("the address restores the game and the step, and Back and editing it work @firefox", async ({
  page,
  open,
}) => {
  const board = await open(`${GAME}&step=4`);
  await board.getByLabel("Step forward").click();
  await expect(page).toHaveURL(/size=50x50.*step=5/);
  await page.reload();
  await expect.poll(stepOf(board)).toBe(5);

  await page.getByLabel("Strategy").selectOption("mirror");
  await expect(page).toHaveURL(/strategy=mirror/);
  await page.evaluate(() => history.back());
  await expect(page.getByLabel("Strategy")).toHaveValue("gangrene");
  await expect.poll(stepOf(board)).toBe(5);
  await page.evaluate(() => history.forward());
  await expect(page.getByLabel("Strategy")).toHaveValue("mirror");
  await page.evaluate(() => location.assign("#size=7x5&step=1"));
  await expect(board).toContainText("of 34 windows");
});

test("a step that comes just after the address was edited does not undo the edit", async ({
  page,
  open,
}) => {
  await page.clock.install();
  const board = await open(`${GAME}&step=4`);
  // Let the throttle on history updates expire, so that the next step is written at once.
  await page.clock.runFor(1000);
  await board.evaluate((element) => {
    location.assign("#size=7x5&step=1");
    element.step = 5;
  });
  await expect(board).toContainText("of 34 windows");
});

test("scrubbing 200 steps updates the history only now and then", async ({ page, open }) => {
  await page.clock.install({ time: 0 });
  const board = await open(`size=9x9&turns=600&jumps=${Array(200).fill("1,1").join(";")}&step=0`);
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    globalThis.updates = 0;
    history.replaceState = (...args) => replace(...args, updates++);
  });
  // Ten steps every 150 ms, for three seconds.
  for (let batch = 0; batch < 20; batch++) {
    await board.evaluate(async (element) => {
      for (let count = 0; count < 10; count++) {
        element.step++;
        await element.updateComplete;
      }
    });
    await page.clock.runFor(150);
  }
  // Safari throws after 100 updates in 30 seconds.
  expect(await page.evaluate(() => updates)).toBeLessThanOrEqual(10);
  await page.clock.resume();
  await expect(page).toHaveURL(/step=200/);
});

test("a bad link or field names its fault as text and keeps the rest", async ({ page, open }) => {
  const board = await open("v=1&size=12x9&start=<img src=x>&turns=7");
  await expect(board.getByRole("alert")).toContainText("start: “<img src=x>” is not a window");
  await expect(page).toHaveURL(/start=(<|%3C)img/);
  await page.getByRole("button", { name: "Customise" }).click();
  await expect(page.getByLabel("Turns", { exact: true }).first()).toHaveValue("7");
  await expectAccessible(page);

  const start = page.getByRole("textbox", { name: "Start" });
  await start.selectText();
  await start.pressSequentially("(3, 4)");
  await start.press("Enter");
  await expect(board.getByRole("alert")).toBeHidden();
  await expect(page).toHaveURL(/size=12x9&start=3,4&bomb=evasive&turns=7/);
});

test("a notice takes no more room than its text, and is in view on a phone", async ({
  page,
  open,
}) => {
  await open("size=9x9&step=0&layers=nonsense");
  const { height } = await page.locator("main > .notice").boundingBox();
  expect(height).toBeLessThan(60);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator("main > .notice")).toBeInViewport({ ratio: 1 });
});

test("a link that was cut short or is newer shows no game, and a way on", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#v=1&sealed=1&size=50x50&bomb=48,4`);
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expect(page.locator("knight-search")).toHaveCount(0);
  await page.evaluate(() => location.assign("#v=2&size=9x9"));
  await expect(page.getByRole("alert")).toContainText("newer playground");
  await page.getByRole("button", { name: "Watch" }).click();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page).toHaveURL(/size=44x26/);
});

test("the camera follows the area down to single windows, and can be taken over", async ({
  page,
  open,
}) => {
  const board = await open("level=ep2-so-many-windows&bomb=5123,3001&step=99");
  const { x, y, width, height } = await board.locator("canvas").boundingBox();
  const span = async () => {
    const columns = [];
    for (const across of [-100, 100]) {
      await page.mouse.move(x + width / 2 + across, y + height / 2);
      columns.push(Number.parseInt(await board.locator(".pointed").textContent(), 10));
    }
    return columns[1] - columns[0];
  };
  await expect.poll(span).toBeLessThan(20);
  await board.getByLabel("Show the whole building").click();
  await expect.poll(span).toBeGreaterThan(2000);
  for (let times = 0; times < 3; times++) await board.getByLabel("Zoom in").click();
  await expect.poll(span).toBeLessThan(1000);
});

test("each layer changes the picture @firefox", async ({ page, open }) => {
  const board = await open("level=ep1-lesser-jumps&strategy=kennedy&step=2");
  await page.getByRole("button", { name: "Customise" }).click();
  const boxes = await page.getByRole("group", { name: "Show" }).getByRole("checkbox").all();
  const pictures = new Set([await picture(board)]);
  for (const box of boxes) {
    await box.uncheck();
    pictures.add(await picture(board));
  }
  expect(pictures.size).toBe(10);
});

test("the count of turns used follows the current step", async ({ page, open }) => {
  await open("size=44x26&start=33,17&bomb=15,18&turns=14&strategy=polygon&step=1");
  await expect(page.locator("knight-turns")).toContainText("1 of 14 turns used");
});
