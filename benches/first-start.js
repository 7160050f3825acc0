// `node benches/first-start.js OLD`: the time from `npm start` to the first page, in fresh clones of
// HEAD and of the commit OLD, with empty caches. It needs Linux, and takes about ten minutes.
//
// The two run at the same time, so that other work on the machine slows both alike. The slower one
// ends with the machine to itself, which counts against the quicker.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "../scripts/lib/browsers.js";
import { fail, root } from "../scripts/lib/run.js";

const commits = ["HEAD", process.argv[2] ?? fail("Name the commit to compare with.")];
const folders = commits.map((commit) => {
  const folder = mkdtempSync(join(tmpdir(), "first start "));
  // As Git for Windows would.
  execFileSync("git", ["clone", "--quiet", "--config=core.autocrlf=true", root, `${folder}/clone`]);
  execFileSync("git", ["checkout", "--quiet", commit], { cwd: `${folder}/clone` });
  return folder;
});
const browser = await chromium.launch(launchOptions("chromium"));

await compare("Cold");
for (const folder of folders) {
  for (const name of ["target", "build", "node_modules"]) {
    rmSync(join(folder, "clone", name), { recursive: true });
  }
}
await compare("A new clone, with the tools there");
await compare("A second start");

await browser.close();
for (const folder of folders) rmSync(folder, { recursive: true });

async function compare(title) {
  const [head, old] = await Promise.all(folders.map(start));
  const figure = (key) => `${head[key]} against ${old[key]} (${(head[key] / old[key]).toFixed(2)})`;
  console.log(`${title}\n${head.log}`);
  for (const key of ["seconds", "CPU seconds", "lines"]) console.log(`  ${key}: ${figure(key)}`);
}

async function start(folder) {
  const caches = ["CARGO_HOME", "XDG_CACHE_HOME", "npm_config_cache"];
  const empty = Object.fromEntries(caches.map((name) => [name, join(folder, name)]));
  const started = performance.now();
  const npm = spawn("npm", ["start", "--", "--host=127.0.0.1", "--port=0"], {
    cwd: join(folder, "clone"),
    env: { ...process.env, ...empty, NO_COLOR: "1" },
    detached: true,
  });
  const closed = once(npm, "close");
  const stop = () => process.kill(-npm.pid);
  process.on("exit", stop);
  let log = "";
  const address = await new Promise((resolve, reject) => {
    closed.then(() => reject(new Error(log)));
    for (const stream of [npm.stdout, npm.stderr]) {
      stream.on("data", (text) => {
        log += text;
        const found = /Local: +(\S+)\n/.exec(log);
        if (found) resolve(found[1]);
      });
    }
  });
  const page = await browser.newPage();
  await page.goto(address);
  const board = page.locator("knight-search").first();
  await board.evaluate((element) => element.ready);
  const seconds = Math.round((performance.now() - started) / 1000);
  const cpu = cpuSeconds(npm.pid);
  await page.close();
  process.off("exit", stop);
  stop();
  await closed;
  return { seconds, "CPU seconds": cpu, lines: log.trim().split("\n").length, log };
}

/** User and system time of a session's processes, and of the children that they have waited for. */
function cpuSeconds(session) {
  const pids = `${execFileSync("pgrep", ["--session", String(session)])}`.match(/\d+/g);
  const ticks = pids.flatMap((pid) =>
    readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").pop().split(" ").slice(11, 15),
  );
  return Math.round(ticks.reduce((sum, count) => sum + Number(count), 0) / 100);
}
