// Runs checks side by side, without mixing their output.

import { fail } from "./run.js";
import { capture } from "./step.js";

/** @typedef {[command: string, args: string[], env?: NodeJS.ProcessEnv]} Check */

/**
 * Each list runs in order. After a failure no check starts, and the script ends with its output.
 * @param {Check[][]} lists
 * @returns {Promise<void>}
 */
export async function runSideBySide(...lists) {
  /** @type {string[]} */
  const failures = [];
  await Promise.all(
    lists.map(async (checks) => {
      for (const [command, args, env] of checks) {
        if (failures.length > 0) return;
        const started = performance.now();
        const { passed, printed } = await capture(command, args, env);
        const seconds = Math.round((performance.now() - started) / 1000);
        // What follows `--` is a long list of files.
        const [line] = [command, ...args].join(" ").split(" -- ");
        if (passed) console.log(`$ ${line} (${seconds} s)\n${printed}`.trimEnd());
        else failures.push(`\n$ ${line}\n${printed.trimEnd()}\n\nFailed: ${line}`);
      }
    }),
  );
  if (failures.length > 0) fail(failures.join("\n"));
}
