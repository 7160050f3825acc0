// The CPU time of hunts and of Submit, in the command and in the page, beside another build's.
//
//     node benches/judge.js [--base-knight FILE] [--base-site DIR] [--only PATTERN]
//
// It reads CPU time from /proc, and so needs Linux.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { launchOptions } from "../tests/browsers.js";
import { serve } from "../tests/server.js";
import { rounded } from "./statistics.js";

const { values: flags } = parseArgs({
  options: {
    knight: { type: "string", default: "target/release/knight" },
    site: { type: "string", default: "dist/site" },
    "base-knight": { type: "string" },
    "base-site": { type: "string" },
    only: { type: "string", default: "" },
  },
});

const EPISODE_1 = "tests/data/bots/languages/halving";
const BOTS = {
  Python: [`${EPISODE_1}.py`, "benches/bots/mirror.py"],
  JavaScript: [`${EPISODE_1}.js`, "benches/bots/mirror.js"],
  Java: [`${EPISODE_1}.java`, "benches/bots/Player.java"],
  "C++": [`${EPISODE_1}.cpp`, "benches/bots/mirror.cpp"],
};

/** A whole hunt can take the other build ten minutes, so it is extrapolated from two samples. */
const BASE_SAMPLES = [2, 22];

const CLOCK_TICKS_PER_SECOND = 100;

function cpuOfEndedChildren() {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ");
  return (Number(fields[13]) + Number(fields[14])) / CLOCK_TICKS_PER_SECOND;
}

function judge(knight, ...args) {
  const before = cpuOfEndedChildren();
  const options = { encoding: "utf8", maxBuffer: 1e8, stdio: ["ignore", "pipe", "inherit"] };
  const { won, lost } = JSON.parse(spawnSync(knight, ["judge", "--json", ...args], options).stdout);
  return { games: won + lost, lost, seconds: cpuOfEndedChildren() - before };
}

function commandHunt(file) {
  const current = judge(flags.knight, "--hunt", file);
  if (!flags["base-knight"]) return [current];
  const [few, more] = BASE_SAMPLES.map((size) =>
    judge(flags["base-knight"], "--hunt", `--sample=${size}`, file),
  );
  const perGame = (more.seconds - few.seconds) / (more.games - few.games);
  return [current, { seconds: few.seconds + perGame * (current.games - few.games) }];
}

function commandSubmit(file) {
  const knights = [flags.knight, flags["base-knight"]].filter(Boolean);
  return knights.map((knight) => judge(knight, "--submit", file));
}

/** The interpreter has played one game before the clock starts. */
async function inPage(site, language, file, level, button) {
  const host = await serve(site);
  const browser = await chromium.launch(launchOptions("chromium"));
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage();
  const panel = page.locator("knight-bot");
  const cpuByProcess = new Map();
  const cpu = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    for (const { id, cpuTime } of processInfo) cpuByProcess.set(id, cpuTime);
    return [...cpuByProcess.values()].reduce((sum, seconds) => sum + seconds);
  };
  const run = async (name) => {
    await panel.getByRole("button", { name, exact: true }).click();
    // A sandbox's process may end with the run, so its time is read on the way.
    do await Promise.all([cpu(), page.waitForTimeout(400)]);
    while (await panel.locator("progress, [role=progressbar]").count());
  };
  await page.goto(`${host.url}#level=${level}&step=0&view=bot`);
  await panel.getByLabel("Language").selectOption(language);
  await panel.getByRole("textbox", { name: "Your bot's code" }).fill(readFileSync(file, "utf8"));
  await run("Run this level");
  const before = await cpu();
  await run(button);
  const seconds = (await cpu()) - before;
  await browser.close();
  host.close();
  return { seconds };
}

async function pageRuns(...args) {
  const results = [];
  for (const site of [flags.site, flags["base-site"]].filter(Boolean)) {
    results.push(await inPage(site, ...args));
  }
  return results;
}

const cases = Object.entries(BOTS).flatMap(([language, [episode1, episode2]]) => [
  [`Command, ${language}, Episode 1 hunt`, () => commandHunt(episode1)],
  [`Command, ${language}, Episode 2 Submit`, () => commandSubmit(episode2)],
]);
for (const language of ["Python", "JavaScript"]) {
  const [episode1, episode2] = BOTS[language];
  const hunt = () => pageRuns(language, episode1, "ep1-lesser-jumps", "Hunt on all levels");
  const submit = () => pageRuns(language, episode2, "ep2-lesser-jumps", /^(Submit|Test my bot)$/);
  cases.push([`Page, ${language}, Episode 1 hunt`, hunt]);
  cases.push([`Page, ${language}, Episode 2 Submit`, submit]);
}

console.log(
  "| Run | Games | Lost | CPU seconds | Other build | Ratio |\n|---|---|---|---|---|---|",
);
for (const [name, measure] of cases.filter(([name]) => new RegExp(flags.only).test(name))) {
  const [{ games, lost, seconds }, base] = await measure();
  const compared = base ? [base.seconds, seconds / base.seconds].map(rounded) : ["", ""];
  console.log(`| ${[name, games, lost, rounded(seconds), ...compared].join(" | ")} |`);
}
