// One line for each step of a build. This needs nothing from node_modules.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { commandLine, fail, fromRoot } from "./run.js";

/** Makes Cargo draw its progress bar into a pipe. */
const CARGO_BAR = { CARGO_TERM_PROGRESS_WHEN: "always", CARGO_TERM_PROGRESS_WIDTH: "80" };
const CARGO_COUNT = /Building.*\] (\d+)\/(\d+)/g;

/** @typedef {(share: number) => void} Progress takes the share that is done, from 0 to 1 */

/**
 * Shows a line that follows some work. A terminal's is redrawn, and a log's grows by tenths.
 * @template T
 * @param {string} title
 * @param {(progress: Progress) => Promise<T>} work
 * @param {(result: T) => string} [outcome] what the line ends with
 * @returns {Promise<T>}
 */
export async function step(title, work, outcome = () => "done") {
  const { stderr } = process;
  const started = performance.now();
  const time = () => `${Math.round((performance.now() - started) / 1000)} s`;
  let percent = 0;
  /** @type {(text: string) => void} */
  const redraw = (text) => void stderr.write(`\r\x1b[K${title}: ${text}`);
  // A line that wraps could not be redrawn.
  const isRedrawn = stderr.isTTY && stderr.columns > title.length + 16;
  const timer = isRedrawn
    ? setInterval(() => redraw(percent ? `${percent}% (${time()})` : time()), 250)
    : undefined;
  stderr.write(`${title}: `);
  const result = await work((share) => {
    const now = Math.floor(100 * share);
    const tenth = now - (now % 10);
    if (!isRedrawn && tenth > percent && tenth < 100) stderr.write(`${tenth}% `);
    percent = Math.max(percent, now);
  });
  clearInterval(timer);
  if (isRedrawn) redraw("");
  stderr.write(`${outcome(result)} (${time()})\n`);
  return result;
}

/**
 * A step that is one command.
 * @param {string} title
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<void>}
 */
export function runStep(title, command, args, env) {
  return step(title, (progress) => runQuietly(command, args, progress, env));
}

/**
 * Runs a command within a step. Its output is shown only if it fails, which ends the script.
 * @param {string} command
 * @param {string[]} args
 * @param {Progress} [progress] follows Cargo, if the command runs it
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<void>}
 */
export async function runQuietly(command, args, progress, env) {
  const { passed, printed } = await capture(command, args, { ...CARGO_BAR, ...env }, (text) => {
    for (const [, done, all] of text.matchAll(CARGO_COUNT)) progress?.(Number(done) / Number(all));
  });
  if (passed) return;
  // Each drawing of Cargo's bar ends with a carriage return.
  const log = printed.replace(/[^\r\n]*\r(?!\n)/g, "").trimEnd();
  fail(`failed\n\n${log}\n\nFailed: ${[command, ...args].join(" ")}`);
}

/**
 * Runs a command, and collects both of its outputs.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @param {(text: string) => void} [onOutput]
 * @returns {Promise<{ passed: boolean, printed: string }>}
 */
export async function capture(command, args, env, onOutput) {
  const child = spawn(...commandLine(command, args), {
    ...fromRoot(env),
    stdio: ["ignore", "pipe", "pipe"],
  });
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      printed += text;
      onOutput?.(text);
    });
  }
  try {
    const [status] = await once(child, "close");
    return { passed: status === 0, printed };
  } catch (error) {
    return { passed: false, printed: String(error) };
  }
}
