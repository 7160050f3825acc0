import { expect } from "@playwright/test";
import spawn from "cross-spawn";

/** Runs a program as from a fresh shell, checks its exit status, and returns what it printed. */
export function printed(command, args, { status = 0, ...options } = {}) {
  // Under `npm test`, these would point an inner npm back at the checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)|^FORCE_COLOR$/.test(name),
  );
  const env = Object.fromEntries(inherited);
  const result = spawn.sync(command, args, {
    env,
    encoding: "utf8",
    maxBuffer: Infinity,
    ...options,
  });
  const story = [[command, ...args].join(" "), result.error, result.stdout, result.stderr];
  expect(result.status, story.join("\n")).toBe(status);
  return result.stdout.trim();
}
