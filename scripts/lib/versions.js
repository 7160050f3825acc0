// The versions that the project asks for.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./run.js";

/**
 * @param {string} version
 * @param {string} needed
 * @returns {boolean}
 */
export function isOlder(version, needed) {
  return version.localeCompare(needed, "en", { numeric: true }) < 0;
}

/** @returns {string} */
export function oldestRust() {
  return /rust-version = "(.+)"/.exec(read("Cargo.toml"))?.[1] ?? "";
}

/**
 * @param {string} crate
 * @returns {string}
 */
export function lockedVersion(crate) {
  const entry = new RegExp(`name = "${crate}"\\s+version = "(.+)"`).exec(read("Cargo.lock"));
  return entry?.[1] ?? fail(`Cargo.lock does not list ${crate}.`);
}

/**
 * @param {string} path
 * @returns {string}
 */
function read(path) {
  return readFileSync(join(root, path), "utf8");
}
