// How long the wasm takes over a move and a game, and how much memory it holds.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { hintFor } from "../tests/hints.js";
import { median, rounded } from "./statistics.js";

const LARGEST_OFFICIAL = { width: 8000, height: 8000, start: { x: 3200, y: 2100 } };

/** The core is the one that pages and the npm package run. Workers run the other. */
async function load(build) {
  const folder = new URL(`../build/${build}/`, import.meta.url);
  const { initSync, Solver } = await import(new URL("index.js", folder));
  const { memory } = initSync({ module: readFileSync(new URL("index_bg.wasm", folder)) });
  return { Solver, memory };
}

/** The milliseconds of each move of the nth game, whose bombs are spread over the building. */
function timeMoves(Solver, options, game) {
  const spread = (side, stride) => Math.floor(side * ((game * stride + 0.3) % 1));
  const bomb = { x: spread(options.width, 0.618034), y: spread(options.height, 0.414214) };
  const solver = new Solver({ variant: "warmer-colder", ...options });
  const times = [];
  let [from, to] = [undefined, options.start];
  while ((to.x !== bomb.x || to.y !== bomb.y) && times.length < 100) {
    const [hint, began] = [hintFor(options.variant, from, to, bomb), performance.now()];
    [from, to] = [to, solver.next_move(hint)];
    times.push(performance.now() - began);
  }
  solver.free();
  return times;
}

/** Each move's median over three runs, so that a pause of the machine does not pass for a slow move. */
function timeGames(Solver, options, games) {
  return Array.from({ length: games }, (_, game) => {
    const runs = [0, 1, 2].map(() => timeMoves(Solver, options, game));
    return runs[0].map((_, move) => median(runs.map((run) => run[move])));
  });
}

const sum = (times) => times.reduce((total, time) => total + time, 0);

async function strategies() {
  const { Solver } = await load("core");
  const rows = {};
  for (const strategy of ["kennedy", "bisect", "mirror", "gangrene", "centroid", "polygon"]) {
    const variant = ["kennedy", "bisect"].includes(strategy) ? "directional" : "warmer-colder";
    const moves = timeGames(Solver, { ...LARGEST_OFFICIAL, variant, strategy }, 50).flat();
    rows[strategy] = {
      "median ms": rounded(median(moves)),
      "slowest ms": rounded(Math.max(...moves)),
    };
  }
  return rows;
}

async function best(build) {
  const { Solver, memory } = await load(build);
  const levels = [
    "10x10 0,0",
    "2x50 0,2",
    "103x97 48,49",
    "9x11 4,5",
    "1x100 0,98",
    "15x15 3,6",
    "18x32 17,31",
    "24x24 22,13",
    "50x50 17,29",
    "90x90 0,0",
    "1000x1000 501,501",
    "8000x8000 3200,2100",
    "80000x80000 32000,21000",
    "100000x100000 0,0",
  ];
  const rows = {};
  for (const level of levels) {
    const [width, height, x, y] = level.match(/\d+/g).map(Number);
    const games = timeGames(Solver, { width, height, start: { x, y } }, 6);
    rows[level] = {
      "first move ms": rounded(Math.max(...games.map(([first = 0]) => first))),
      "slowest later ms": rounded(Math.max(0, ...games.flatMap((moves) => moves.slice(1)))),
      "game ms": rounded(median(games.map(sum))),
      "all memory MB": rounded(memory.buffer.byteLength / 1e6),
    };
  }
  return rows;
}

if (process.argv[2] === "cold") {
  console.log(sum(timeMoves((await load("core")).Solver, LARGEST_OFFICIAL, 1)));
} else {
  console.log("\nnext_move on 8000x8000, in the core wasm");
  console.table(await strategies());
  for (const build of ["core", "analysis"]) {
    console.log(`\nbest, in the ${build} wasm`);
    console.table(await best(build));
  }
  const cold = () =>
    Number(execFileSync(process.execPath, [fileURLToPath(import.meta.url), "cold"]));
  console.log(
    `\nbest's first game on 8000x8000 in a new process: ${rounded(median(Array.from({ length: 9 }, cold)))} ms`,
  );
}
