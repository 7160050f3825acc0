// What a visitor downloads, gzipped. It reads dist/.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** A page or a style sheet, and every file that it loads. Vite lists a script's imports in the page. */
function loadedBy(file) {
  if (!/\.(html|css)$/.test(file)) return [file];
  const paths = readFileSync(file, "utf8").matchAll(/(?:src="|<link[^>]* href="|url\()(\.[^")]+)/g);
  return [file, ...[...paths].flatMap(([, path]) => loadedBy(join(dirname(file), path)))];
}

function kilobytes(file) {
  const bytes = loadedBy(file).reduce((sum, each) => sum + gzipSync(readFileSync(each)).length, 0);
  return Math.round(bytes / 100) / 10;
}

console.table({
  "solver.js": kilobytes("dist/solver.js"),
  "knight-search.js": kilobytes("dist/knight-search.js"),
  "the playground's first load": kilobytes("dist/site/index.html"),
  "the analysis wasm": kilobytes("build/analysis/index_bg.wasm"),
});
