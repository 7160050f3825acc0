// `node benches/first-picture.js [SITE…]`: the time until a first visitor sees the building, on a slow
// line and a slow processor. The sites take turns, so that their figures can be compared.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "../tests/browsers.js";
import { serve } from "../tests/server.js";
import { median } from "./statistics.js";

const VISITS = 7;
const LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
const PAGES = { "one embed": "blog.html", "the playground": "index.html" };
const BLOG = `<!doctype html><script src="knight-search.js"></script>
  <knight-search level="ep2-more-windows"></knight-search>`;

/** Serves a site as a static host would: gzipped. */
async function host(folder) {
  const served = await serve(folder);
  const headers = { "content-encoding": "gzip" };
  for (const path of readdirSync(folder, { recursive: true })) {
    if (!/\.(html|css|js|svg)$/.test(path)) continue;
    served.replies.set(path, { headers, body: gzipSync(readFileSync(`${folder}/${path}`)) });
  }
  served.replies.set("blog.html", { body: BLOG });
  return served;
}

/** Runs in the page before its scripts. */
function watchForDrawing() {
  const { fillRect } = CanvasRenderingContext2D.prototype;
  globalThis.drawn = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.fillRect = function (...args) {
      queueMicrotask(() => resolve(performance.now()));
      fillRect.apply(this, args);
    };
  });
}

async function visit(address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watchForDrawing);
  await page.goto(address);
  const milliseconds = await page.evaluate(() => drawn);
  await page.close();
  return milliseconds;
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["dist/site"];
const hosts = await Promise.all(folders.map(host));
const browser = await chromium.launch(launchOptions("chromium"));
const rows = {};
for (const [name, path] of Object.entries(PAGES)) {
  const times = hosts.map(() => []);
  for (let round = 0; round < VISITS; round++) {
    for (const [index, { url }] of hosts.entries()) times[index].push(await visit(url + path));
  }
  rows[name] = Object.fromEntries(
    folders.map((folder, index) => [folder, Math.round(median(times[index]))]),
  );
}
console.log(`\nThe first picture, in ms: the median of ${VISITS} visits`);
console.table(rows);
await browser.close();
for (const { close } of hosts) close();
