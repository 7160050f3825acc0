// How long the review, the heat map and the ranking take in Chromium, and the longest that the page
// is busy meanwhile.
//
// A trace gives each thread's processor time, which a busy machine hardly changes.

import { chromium } from "playwright-core";
import { launchOptions } from "../tests/browsers.js";
import { serve } from "../tests/server.js";

const MILLION = "level=ep2-a-lot-of-windows";
const LARGEST = "level=ep2-so-many-windows";

/** The button to press, and the link to press it on. */
const CASES = /** @type {const} */ ([
  ["Heat map", `${MILLION}&strategy=best`],
  ["Heat map", `${MILLION}&strategy=mirror`],
  ["Heat map", `${MILLION}&strategy=gangrene`],
  ["Heat map", `${MILLION}&strategy=kameleono`],
  ["Heat map", `${MILLION}&strategy=centroid`],
  ["Heat map", "size=256x256&strategy=polygon"],
  ["Heat map", `${LARGEST}&strategy=best`],
  ["Heat map", `${LARGEST}&strategy=polygon`],
  ["Heat map", "level=ep1-not-there&strategy=kennedy"],
  ["Compare", `${MILLION}&strategy=kameleono`],
  ["Compare", LARGEST],
  ["Review this game", `${LARGEST}&strategy=centroid`],
  ["Review this game", `size=10x10&turns=1000&jumps=${"0,1;0,0;".repeat(500)}`],
  ["Review this game", `${LARGEST}&turns=1000&jumps=${"9,1;9,0;".repeat(500)}`],
]);

/** Where each result shows. Compare works on the heat map and the ranking in turns. */
const RESULTS = {
  "Heat map": { first: ".histogram .column", done: "knight-heat-map .done" },
  Compare: { first: "knight-ranking table", done: "knight-ranking .done" },
  "Review this game": { first: ".review .remark", done: ".review .remark" },
};

/** @typedef {{ name: string, pid: number, tid: number, tdur?: number, args: { name?: string } }} TraceEvent */

const host = await serve("dist/site");
const browser = await chromium.launch(launchOptions("chromium"));
const rows = [];
for (const [button, link] of CASES)
  rows.push({ button, link: link.slice(0, 48), ...(await measure(button, link)) });
console.log("In milliseconds. `first` and `done` are by the clock, the others are processor time.");
console.table(rows);
await browser.close();
host.close();

/**
 * @param {string} button
 * @param {string} link
 * @returns {Promise<Record<string, number>>}
 */
async function measure(button, link) {
  const page = await browser.newPage();
  await page.goto(`${host.url}#${link}&step=0`);
  await page.locator("knight-turns li").first().waitFor();
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  const name = button === "Heat map" ? "Compare" : button;
  const times = await page.getByRole("button", { name }).evaluate(pressAndTime, RESULTS[button]);
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await page.close();
  const worker = tasks(events, "DedicatedWorker thread").reduce((sum, time) => sum + time, 0);
  const longestPageTask = Math.max(...tasks(events, "CrRendererMain"));
  return { ...times, worker: Math.round(worker), longestPageTask: Math.round(longestPageTask) };
}

/**
 * Runs in the page. The times include fetching and starting the worker.
 * @param {HTMLElement} button
 * @param {{ first: string, done: string }} result
 * @returns {Promise<{ first: number, done: number }>}
 */
async function pressAndTime(button, result) {
  const start = performance.now();
  /** @type {(selector: string) => Promise<number>} */
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return Math.round(performance.now() - start);
  };
  button.click();
  const first = await until(result.first);
  return { first, done: await until(result.done) };
}

/**
 * @param {TraceEvent[]} events
 * @param {string} thread
 * @returns {number[]} the processor time of each of its tasks
 */
function tasks(events, thread) {
  const named = events.filter(({ name, args }) => name === "thread_name" && args.name === thread);
  const threads = new Set(named.map(({ pid, tid }) => `${pid} ${tid}`));
  return events
    .filter(({ name, pid, tid }) => name.endsWith("::RunTask") && threads.has(`${pid} ${tid}`))
    .map(({ tdur = 0 }) => tdur / 1000);
}
