// Running commands. npm starts every script in the project's root, with its programs on PATH.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";

// At a terminal Cargo shows how far it has got, though it is told to be quiet.
if (process.stderr.isTTY) {
  process.env.CARGO_TERM_PROGRESS_WHEN ??= "always";
  process.env.CARGO_TERM_PROGRESS_WIDTH ??= String(process.stderr.columns || 80);
}

/**
 * Runs a command with its output shown, and ends the script if it fails.
 * @type {(command: string, env?: NodeJS.ProcessEnv) => Promise<void>}
 */
export async function run(command, env) {
  const child = spawn(command, { shell: true, stdio: "inherit", env: { ...process.env, ...env } });
  const [status] = await once(child, "close");
  if (status !== 0) fail(`Failed: ${command}`);
}

/**
 * What a command prints, or `undefined` if it is missing, fails or runs out of time.
 * @type {(command: string, options?: import("node:child_process").SpawnSyncOptions) => string | undefined}
 */
export function output(command, options) {
  const result = spawnSync(command, { shell: true, maxBuffer: Infinity, ...options });
  return result.status === 0 ? result.stdout.toString().trim() : undefined;
}

/** @type {(sentence: string) => never} */
export function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}
