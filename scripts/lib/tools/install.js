// Puts tools on PATH, each from the quickest source that serves.

import { addToPath, output } from "../run.js";
import { step } from "../step.js";
import { folderOf } from "./cache.js";
import { compile } from "./compile.js";
import { download } from "./download.js";

/** @typedef {import("./list.js").Tool} Tool */

/**
 * Tries PATH, the cache, the makers' releases, and last their source.
 * @param {Tool[]} tools
 * @returns {Promise<void>}
 */
export async function installTools(tools) {
  let missing = tools.filter(isMissing);
  for (const tool of missing) addToPath(folderOf(tool));
  missing = missing.filter(isMissing);

  const prebuilt = missing.filter(({ archive }) => archive);
  if (prebuilt.length > 0) {
    await step(
      `Downloading ${names(prebuilt)}`,
      (progress) => download(prebuilt, progress),
      (problems) => (problems.length > 0 ? `skipped, ${problems.join(", ")}` : "done"),
    );
    missing = missing.filter(isMissing);
  }
  if (missing.length > 0) {
    await step(`Compiling ${names(missing)}, once`, (progress) => compile(missing, progress));
  }
}

/**
 * @param {Tool} tool
 * @returns {boolean} true too if it does not run here, or is of the wrong version
 */
function isMissing({ program, accepts }) {
  const version = output(program, ["--version"])?.split(" ")[1];
  return !version || !accepts(version);
}

/**
 * @param {Tool[]} tools
 * @returns {string}
 */
function names(tools) {
  return new Intl.ListFormat("en-GB").format(tools.map(({ program }) => program));
}
