// `node benches/first-start.js [OLD]`: the time from `npm start` to the first page, in fresh clones of
// HEAD and of the commit OLD, with empty caches. It needs Linux, an idle machine and ten minutes.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "../scripts/lib/browsers.js";
import { fail, findOnPath, root } from "../scripts/lib/run.js";

const FIRST_RELEASE = "dc87f56";
const TARGET = 0.6;

const installed = findOnPath(["wasm-pack", "wasm-bindgen"]);
if (installed) fail(`No start is cold with ${installed} on the path.`);

const old = process.argv[2] ?? FIRST_RELEASE;
const scratch = mkdtempSync(join(tmpdir(), "first-start-"));
const browser = await chromium.launch(launchOptions("chromium"));
try {
  const [headFolder, oldFolder] = [clone("HEAD", "head"), clone(old, "old")];
  const cold = await measure("HEAD, cold", headFolder, "head-caches");
  console.log(cold.log);
  const again = clone("HEAD", "again");
  await measure("HEAD, a new clone with the tools already there", again, "head-caches");
  await measure("HEAD, a second start", again, "head-caches");
  const before = await measure(`${old}, cold`, oldFolder, "old-caches");
  const ratio = (key) => (cold[key] / before[key]).toFixed(2);
  console.log(`\nCold, HEAD takes ${ratio("seconds")} of the time. The target is ${TARGET}.`);
  console.log(`It takes ${ratio("cpu")} of the CPU time.`);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}

function clone(commit, name) {
  const folder = join(scratch, name);
  execFileSync("git", ["clone", "--quiet", root, folder]);
  execFileSync("git", ["checkout", "--quiet", commit], { cwd: folder });
  return folder;
}

async function measure(title, folder, caches) {
  const result = await start(folder, join(scratch, caches));
  const { seconds, cpu, log } = result;
  const lines = log.trim().split("\n").length;
  console.log(`${title}: ${seconds.toFixed(0)} s, ${cpu.toFixed(0)} s of CPU, ${lines} lines`);
  return result;
}

async function start(cwd, caches) {
  const variables = ["CARGO_HOME", "XDG_CACHE_HOME", "npm_config_cache"];
  const places = Object.fromEntries(variables.map((name) => [name, join(caches, name)]));
  const started = performance.now();
  const npm = spawn("npm", ["start", "--", "--host=127.0.0.1", "--port=0"], {
    cwd,
    env: { ...process.env, ...places, NO_COLOR: "1" },
    detached: true,
  });
  const closed = once(npm, "close");
  const stop = () => process.kill(-npm.pid);
  process.on("exit", stop);
  let log = "";
  const address = await new Promise((resolve, reject) => {
    closed.then(() => {
      process.off("exit", stop);
      reject(new Error(log));
    });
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
  const seconds = (performance.now() - started) / 1000;
  const cpu = cpuSeconds(npm.pid);
  await page.close();
  stop();
  await closed;
  return { seconds, cpu, log };
}

/** User and system time of a session's processes, and of the children that they have waited for. */
function cpuSeconds(session) {
  const pids = `${execFileSync("pgrep", ["--session", String(session)])}`.match(/\d+/g);
  const ticks = pids.flatMap((pid) =>
    readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").pop().split(" ").slice(11, 15),
  );
  return ticks.reduce((sum, count) => sum + Number(count), 0) / 100;
}
