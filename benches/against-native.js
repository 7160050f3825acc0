// The same sweep in the analysis wasm and natively, each on one core. The wasm does a little more,
// since it colours a heat map as it goes.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { HeatMap, initSync } from "#wasm/analysis";
import { median, rounded } from "./statistics.js";

const CASES = [
  { size: "1000x1000", start: "501,501", strategy: "best" },
  { size: "1000x1000", start: "501,501", strategy: "mirror" },
  { size: "256x256", start: "0,0", strategy: "polygon" },
];

// Node has no ImageData, and nobody looks at the picture.
globalThis.ImageData ??= class {};
initSync({ module: readFileSync("build/analysis/index_bg.wasm") });

function milliseconds(work) {
  const times = Array.from({ length: 5 }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return median(times);
}

function inWasm(params) {
  const map = new HeatMap(new URLSearchParams(params).toString());
  map.advance(Infinity);
  map.free();
}

function natively(params) {
  const flags = Object.entries(params).map(([name, text]) => `--${name}=${text}`);
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  const { status, error } = spawnSync("target/release/knight", ["sweep", ...flags], { env });
  if (status !== 0) throw error ?? new Error(`knight sweep exited with ${status}`);
}

console.log("\nA sweep in wasm against the same sweep natively");
console.table(
  CASES.map((params) => {
    const [wasm, native] = [inWasm, natively].map((sweep) => milliseconds(() => sweep(params)));
    return {
      ...params,
      "wasm ms": rounded(wasm),
      "native ms": rounded(native),
      ratio: rounded(wasm / native),
    };
  }),
);
