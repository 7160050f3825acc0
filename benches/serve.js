// From a save to the new game on the board under `knight serve`, beside the compiler's own time.
// It needs g++, a JDK, dist/site and the release build of the command, or the path of another.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "../tests/browsers.js";
import { save, startServing } from "../tests/command/serving.js";
import { median, rounded } from "./statistics.js";

const KNIGHT = process.argv[2] ?? "target/release/knight";
const SAVES = 7;

/** Each bot, and the commands with which `knight` compiles it. */
const BOTS = {
  "mirror.cpp": ["g++ -std=gnu++20 -O0 -c mirror.cpp", "g++ -o bot mirror.o -lm -lpthread"],
  "Player.java": ["javac -encoding UTF-8 -XDstringConcat=inline Player.java"],
};

const CASES = {
  "a win": { link: "level=ep2-more-windows" },
  "a loss": { link: "level=ep2-more-windows&turns=11" },
  "during a hunt": { link: "level=ep2-more-windows", isHunting: true },
};

const folder = mkdtempSync(join(tmpdir(), "knight-bench-"));
const browser = await chromium.launch(launchOptions("chromium"));

const rows = {};
for (const name of Object.keys(BOTS)) {
  for (const [title, options] of Object.entries(CASES)) {
    const times = await timeSaves(name, options);
    const beyond = times.map(({ compiler, picture }) => picture - compiler);
    rows[`${name}, ${title}`] = {
      "compiler ms": rounded(median(times.map(({ compiler }) => compiler))),
      "save to picture ms": rounded(median(times.map(({ picture }) => picture))),
      "difference ms": rounded(median(beyond)),
      "largest difference ms": rounded(Math.max(...beyond)),
    };
  }
}
console.log(`\nFrom a save to the picture: medians of ${SAVES} saves`);
console.table(rows);

await browser.close();
rmSync(folder, { recursive: true });

async function timeSaves(name, { link, isHunting }) {
  const file = join(folder, name);
  const source = readFileSync(`benches/bots/${name}`, "utf8");
  // A mirror image that is one off gives other jumps.
  const versions = [source.replace("- at[axis];", "- at[axis] - 1;"), source];
  save(file, source);
  const server = await startServing(KNIGHT, ["--site=dist/site", file]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(120_000);
  await page.goto(server.address.replace("#", `#${link}&`));
  const button = (name) => page.locator("knight-bot").getByRole("button", { name, exact: true });
  const board = page.locator("knight-search").first();

  const times = [];
  try {
    while (times.length < SAVES) {
      await page.locator("knight-bot .summary").waitFor();
      const compiler = await timed(() => compile(name));
      if (isHunting) {
        await button("Hunt for a loss").click();
        await page.waitForTimeout(2000);
      }
      const before = await board.evaluate(({ jumps }) => JSON.stringify(jumps));
      const picture = await timed(() => {
        save(file, versions[times.length % 2]);
        return board.evaluate(awaitPicture, before);
      });
      times.push({ compiler, picture });
      if (isHunting) await button("Stop").dispatchEvent("click");
    }
  } finally {
    await server.stop();
  }
  await page.close();
  return times;
}

function compile(name) {
  for (const [program, ...words] of BOTS[name].map((line) => line.split(" "))) {
    execFileSync(program, words, { cwd: folder });
  }
}

/** Runs in the page, until a frame with other jumps has been drawn. */
async function awaitPicture(board, before) {
  const frame = () => new Promise(requestAnimationFrame);
  while (JSON.stringify(board.jumps) === before) await frame();
  await frame();
}

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
