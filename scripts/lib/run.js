// Running other programs from the project's root. This needs nothing from node_modules.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** What the name of a program's file ends with. */
export const EXE = process.platform === "win32" ? ".exe" : "";

/**
 * Runs a command with its output shown, and tells whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean}
 */
export function attempt(command, args, env) {
  const result = spawnSync(...commandLine(command, args), { ...fromRoot(env), stdio: "inherit" });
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
  const result = spawnSync(...commandLine(command, args), {
    ...fromRoot(),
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
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + EXE)))
    .find(existsSync);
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
 * @param {NodeJS.ProcessEnv} [env] variables to add
 * @returns {{ cwd: string, env: NodeJS.ProcessEnv }}
 */
export function fromRoot(env) {
  return { cwd: root, env: { ...process.env, ...env } };
}

/**
 * How to start a command without a shell, which would split a path at its spaces. On Windows, npm
 * and the packages' programs are batch files that need one, so Node is given their scripts.
 * @param {string} command
 * @param {string[]} args
 * @returns {[program: string, args: string[]]}
 */
export function commandLine(command, args) {
  if (command === "node") return [process.execPath, args];
  const script = command === "npm" ? npmScript() : packageScript(command);
  return script ? [process.execPath, [script, ...args]] : [command, args];
}

/** @returns {string | undefined} */
function npmScript() {
  const running = process.env.npm_execpath;
  if (running?.endsWith("npm-cli.js")) return running;
  // Where Node's installer for Windows puts it.
  const bundled = join(dirname(process.execPath), "node_modules", "npm", "bin", "npm-cli.js");
  return existsSync(bundled) ? bundled : undefined;
}

/**
 * The script of a program from one of the packages that package.json names.
 * @param {string} program
 * @returns {string | undefined}
 */
function packageScript(program) {
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  for (const name of Object.keys(packages[""].devDependencies)) {
    const script = packages[`node_modules/${name}`].bin?.[program];
    if (script) return join(root, "node_modules", name, script);
  }
  return undefined;
}
