// The folder in which the tools are kept, for every checkout of one user.

import { mkdirSync, renameSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { EXE } from "../run.js";

/** @typedef {import("./list.js").Tool} Tool */

export const CACHE = resolve(
  process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
  "shadows-of-the-knight",
);

/**
 * @param {Tool} tool
 * @returns {string}
 */
export function folderOf({ crate, version }) {
  return join(CACHE, `${crate}-${version}`, "bin");
}

/**
 * Moves a finished program into place, so that an interrupted run leaves no half of one.
 * @param {Tool} tool
 * @param {string} file somewhere in the cache
 * @returns {void}
 */
export function keep(tool, file) {
  mkdirSync(folderOf(tool), { recursive: true });
  renameSync(file, join(folderOf(tool), tool.program + EXE));
}
