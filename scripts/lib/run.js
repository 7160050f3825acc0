// Running other programs from the project's root. This needs nothing from node_modules.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Runs a command with its output shown, and tells whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean}
 */
export function attempt(command, args, env) {
  const result = spawnSync(command, args, { ...options(command, env), stdio: "inherit" });
  return result.status === 0;
}

/**
 * Runs a command, and ends the script if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {void}
 */
export function run(command, args, env) {
  if (!attempt(command, args, env)) fail(`Failed: ${[command, ...args].join(" ")}`);
}

/**
 * What a command prints, or `undefined` if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function output(command, args) {
  const result = spawnSync(command, args, {
    ...options(command),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Lets the commands that follow find the programs in `folder` first.
 * @param {string} folder
 * @returns {void}
 */
export function addToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/**
 * @param {string} sentence
 * @returns {never}
 */
export function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}

/**
 * @param {string} command
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {import("node:child_process").SpawnSyncOptions}
 */
function options(command, env) {
  // On Windows, npm and the programs that it installs are batch files, which need a shell.
  const shell = process.platform === "win32" && !/^(cargo|rust|wasm-pack)/.test(command);
  return { cwd: root, env: { ...process.env, ...env }, shell };
}
