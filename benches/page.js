// What a frame costs, and the longest that the playground keeps the page busy.

import { chromium } from "playwright-core";
import { launchOptions } from "../tests/browsers.js";
import { serve } from "../tests/server.js";
import { median, rounded } from "./statistics.js";

/** Runs in the page. Reading a pixel back makes the canvas finish its drawing inside the frame. */
async function timeFrames(board) {
  const context = board.shadowRoot.querySelector("canvas").getContext("2d");
  const request = requestAnimationFrame;
  const times = [];
  for (let round = 0; round < 5; round++) {
    for (let step = 1; step <= board.jumps.length; step++) {
      await new Promise((resolve) => {
        globalThis.requestAnimationFrame = (draw) =>
          request(() => {
            const began = performance.now();
            draw();
            context.getImageData(0, 0, 1, 1);
            resolve(times.push(performance.now() - began));
          });
        board.step = step;
      });
    }
  }
  return times.slice(board.jumps.length);
}

/** Runs in the page before its scripts. The browser reports tasks from 50 ms up. */
function watchLongTasks() {
  globalThis.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });
}

const host = await serve("dist/site");
const browser = await chromium.launch(launchOptions("chromium"));

async function visit(address, options, look) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  await page.addInitScript(watchLongTasks);
  // For a while after it opens a window, Chromium keeps the cores busy with the window itself.
  await page.waitForTimeout(1500);
  await page.goto(host.url + address);
  const board = page.locator("knight-search").first();
  await board.evaluate(({ ready }) => ready);
  await page.waitForTimeout(1500);
  const seen = await look(page, board);
  await page.close();
  return seen;
}

const frames = {};
for (const level of [
  "size=100x100&start=40,21&bomb=71,63",
  "size=10000x10000&start=4000,2100&bomb=7123,6301",
]) {
  const link = `#${level}&strategy=polygon&step=0`;
  const times = await visit(link, { reducedMotion: "reduce" }, (_, board) =>
    board.evaluate(timeFrames),
  );
  frames[level] = {
    "median ms": rounded(median(times)),
    "slowest ms": rounded(Math.max(...times)),
  };
}
console.log("\nA frame, over every step of a game, in a window of 1280x800");
console.table(frames);

const longGame = Array.from({ length: 1000 }, (_, jump) => `${jump},${(jump * 37) % 1000}`).join(
  ";",
);
const VISITS = 5;
const tasks = {};
for (const [name, address, button] of [
  ["first visit", ""],
  ["best on 10x10", "#size=10x10"],
  ["best on 50x50", "#level=ep2-more-windows"],
  ["best on 100000x100000", "#size=100000x100000"],
  ["kameleono on 1000x1000", "#level=ep2-a-lot-of-windows&strategy=kameleono"],
  ["1,000 recorded jumps", `#size=10000x10000&turns=1000&jumps=${longGame}`],
  ["compare", "#level=ep2-so-many-windows&view=compare"],
  ["heat map", "#level=ep2-a-lot-of-windows&view=heat-map"],
  ["the editor", "#view=bot"],
  ["the share dialog", "", "Share"],
  ["the tutorial", "tutorial.html"],
]) {
  const longestTask = async (page) => {
    if (button) {
      await page.getByRole("button", { name: button }).click();
      await page.waitForTimeout(500);
    }
    return page.evaluate(() => longest);
  };
  const times = [];
  while (times.length < VISITS) times.push(await visit(address, {}, longestTask));
  tasks[name] = {
    "median ms": median(times) || "under 50",
    "slowest ms": Math.max(...times) || "under 50",
  };
}
console.log(`\nThe longest task of a visit, load included, over ${VISITS} visits`);
console.table(tasks);

await browser.close();
host.close();
