// What a visitor downloads, gzipped, beside the most that we mean it to be. It reads dist/.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** A page or a style sheet, and every file that it loads. Vite lists a script's imports in the page. */
function loadedBy(file) {
  if (!/\.(html|css)$/.test(file)) return [file];
  const paths = readFileSync(file, "utf8").matchAll(/(?:src="|<link[^>]* href="|url\()(\.[^")]+)/g);
  return [file, ...[...paths].flatMap(([, path]) => loadedBy(join(dirname(file), path)))];
}

function row(file, budget) {
  const bytes = loadedBy(file).reduce((sum, each) => sum + gzipSync(readFileSync(each)).length, 0);
  const kB = Math.round(bytes / 100) / 10;
  return budget ? { kB, budget, verdict: kB > budget ? "OVER" : "within" } : { kB };
}

console.table({
  "the single script": row("dist/knight-search.js", 100),
  "the core wasm in it": row("build/core/inline.js"),
  "the playground's first load": row("dist/site/index.html"),
  "the analysis wasm": row("build/analysis/index_bg.wasm"),
});
