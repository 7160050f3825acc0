import { expect, expectAccessible, skipToEnd, test } from "./fixtures.js";

const GANGRENE = "level=ep2-more-windows&strategy=gangrene&step=0&view=heat-map";

const mapOn = (page) => page.getByRole("region", { name: "Heat map" });
const lastJump = (board) =>
  board.evaluate(({ jumps }) => ({ ...jumps.at(-1), count: jumps.length }));

test("a click replays the game that the map promised, without starting the map again @firefox", async ({
  page,
  open,
}) => {
  const [board, map] = [await open(GANGRENE), mapOn(page)];
  await expect(map.getByRole("status")).toHaveText("Exact: every bomb played, 2,499 in all.");
  await expectAccessible(page);

  const canvas = map.getByRole("application");
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width / 2 + 2, y: height / 2 + 2 } });
  const pointed = map.getByText(/^Bomb at 25,25: won in \d+ jumps\.$/);
  const count = Number(/(\d+) jumps/.exec(await pointed.textContent())[1]);
  await expect.poll(() => lastJump(board)).toEqual({ x: 25, y: 25, count });
  await expect(pointed).toBeVisible();
});

test("the keyboard picks a bomb and replays it", async ({ page, open }) => {
  const [board, map] = [await open(GANGRENE), mapOn(page)];
  await expect(map.getByRole("status")).toContainText("Exact");
  for (const key of ["ArrowUp", "Shift+ArrowLeft", "Enter"])
    await map.getByRole("application").press(key);
  await expect(map).toContainText("Bomb at 43,40: won in");
  await expect.poll(() => lastJump(board)).toMatchObject({ x: 43, y: 40 });
});

test("gangrene's lost games are marked apart, and the worst bomb is one of them", async ({
  page,
  open,
}) => {
  await open(GANGRENE);
  const map = mapOn(page);
  await expect(map.getByRole("status")).toContainText("Exact");
  await expect(map.getByRole("list", { name: "Legend" })).toContainText("21 lost");
  await expect(
    map.getByRole("listitem", { name: "17 jumps, lost: 21 of the bombs" }),
  ).toBeVisible();
  const redPixels = await map.getByRole("application").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 1] < 40).length;
  });
  expect(redPixels).toBeGreaterThan(100);

  await map.getByRole("button", { name: "Go to the worst bomb" }).click();
  await skipToEnd(page.getByRole("group", { name: "Playback" }));
  await expect(page.getByRole("group", { name: "First strategy" })).toContainText(
    "Lost: the turns ran out after 16 jumps",
  );
});

/** Runs in the page before its scripts, and records whether each heat map request was answered. */
function watchHeatMapRequests() {
  const { postMessage } = Worker.prototype;
  globalThis.answered = [];
  Worker.prototype.postMessage = function (request, ...rest) {
    if (request.path?.includes("heatMap")) {
      const index = answered.push(false) - 1;
      this.addEventListener("message", ({ data }) => {
        answered[index] ||= data.id === request.id;
      });
    }
    postMessage.call(this, request, ...rest);
  };
}

test("a sampled map can be cancelled and resumed", async ({ page, open }) => {
  await page.addInitScript(watchHeatMapRequests);
  // Just over the size that `polygon` sweeps exhaustively.
  await open("size=260x260&strategy=polygon&step=0&view=heat-map");
  const map = mapOn(page);
  const progress = () => map.getByRole("progressbar").evaluate(({ value }) => value);
  // From inside the page, so that a fast machine cannot finish first.
  await page.waitForFunction(() => {
    const hasBegun = document.querySelector("knight-heat-map progress")?.value > 0;
    if (hasBegun) document.querySelector("knight-heat-map .progress button").click();
    return hasBegun;
  });
  await expect(map.getByRole("status")).toContainText("Cancelled");
  const stoppedAt = await progress();
  // A running sweep sends its next request as soon as the previous one is answered.
  await page.waitForFunction(() => answered.at(-1));
  expect(await progress()).toBe(stoppedAt);
  expect(stoppedAt).toBeLessThan(1);

  await map.getByRole("button", { name: "Resume" }).click();
  await expect(map.getByRole("status")).toContainText("Sampled: 4,096 of 67,599 bombs", {
    timeout: 45_000,
  });
});

test("another level in the middle of a sweep gets its own map", async ({ page, open }) => {
  await open("level=ep2-so-many-windows&strategy=polygon&step=0&view=heat-map");
  await expect(mapOn(page).getByRole("list", { name: "Legend" })).toBeVisible();
  await page.getByRole("combobox", { name: "Level" }).selectOption("ep2-tower");
  await expect(mapOn(page).getByRole("status")).toHaveText("Exact: every bomb played, 99 in all.");
});

test("it fits a phone, where a tap brings the replay into view", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  const [board, map] = [await open(GANGRENE), mapOn(page)];
  await expect(map.getByRole("status")).toContainText("Exact");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await expectAccessible(page);
  await map.getByRole("application").click();
  await expect(board).toBeInViewport({ ratio: 0.9 });
});
