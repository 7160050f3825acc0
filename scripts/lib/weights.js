// What a visitor downloads, against the budgets.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, root } from "./run.js";

/** @returns {void} */
export function checkWeights() {
  check("dist/knight-search.js", [join(root, "dist", "knight-search.js")], 88);
  check("The playground's first load", loadedBy(join(root, "dist", "site", "index.html")), 150);
}

/**
 * @param {string} name
 * @param {string[]} files
 * @param {number} budget in kB, gzipped
 * @returns {void}
 */
function check(name, files, budget) {
  const weight = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
  console.error(`${name}: ${weight.toFixed(1)} kB gzipped, of ${budget} allowed`);
  if (weight >= budget) fail(`${name} is over its budget.`);
}

/**
 * A page or a style sheet, and every file that it loads. Vite lists a script's imports in the page.
 * @param {string} file
 * @returns {string[]}
 */
function loadedBy(file) {
  if (!/\.(html|css)$/.test(file)) return [file];
  const paths = readFileSync(file, "utf8").matchAll(/(?:src="|<link[^>]* href="|url\()(\.[^")]+)/g);
  return [file, ...[...paths].flatMap(([, path = ""]) => loadedBy(join(dirname(file), path)))];
}
