// What a JavaScript bot finds on CodinGame: its own three functions, and the parts of Node that
// need no module.

import { format, inspect } from "node-inspect-extracted";
import type { Recorder } from "../../../../crates/judge/recorders/recorder.cjs";
import type { Ending, Snapshot } from "./protocol";
import type { Streams } from "./streams";

/** Thrown to unwind a bot that has ended. */
export class Halt {
  constructor(readonly ending: Ending) {}
}

export const GAME_OVER = new Halt({ kind: "exited", status: undefined });

export function nodeGlobals(
  streams: Streams,
  lineOf: (error: Error) => number | undefined,
  recorder: InstanceType<typeof Recorder>,
): object {
  const unread: string[] = [];
  let linesRead = 0;
  const snapshot = (): Snapshot => ({ kind: "values", values: recorder.variables(), linesRead });
  const write = (kind: "print" | "debug", text: unknown): void => {
    if (kind === "print") for (const _ of String(text).matchAll(/\n/g)) streams.record(snapshot);
    if (!streams.write(kind, String(text))) throw GAME_OVER;
  };
  const print = (...values: unknown[]): void => write("print", `${format(...values)}\n`);
  const debug = (...values: unknown[]): void => write("debug", `${format(...values)}\n`);
  const dir = (value: unknown): void => print(inspect(value));
  return {
    readline(): string {
      if (unread.length === 0) unread.push(...(streams.read()?.trimEnd().split("\n") ?? []));
      const line = unread.shift();
      if (line === undefined) throw GAME_OVER;
      linesRead += 1;
      return line;
    },
    print,
    printErr: debug,
    global: globalThis,
    module: { exports: {} },
    console: { ...console, log: print, info: print, debug: print, dir, error: debug, warn: debug },
    process: {
      argv: ["node", "bot.js"],
      env: {},
      hrtime: Object.assign(hrtime, { bigint: () => BigInt(Math.round(performance.now() * 1e6)) }),
      uptime: () => performance.now() / 1000,
      stdout: { write: (text: unknown): void => write("print", text) },
      stderr: { write: (text: unknown): void => write("debug", text) },
      exit(status = 0): never {
        throw new Halt({ kind: "exited", status: Number(status) });
      },
    },
    require(name: unknown): never {
      throw new Halt({ kind: "missed-import", name: String(name), line: lineOf(new Error()) });
    },
  };
}

/** Seconds and nanoseconds, since an earlier reading if one is given. */
function hrtime([seconds, nanoseconds]: [number, number] = [0, 0]): [number, number] {
  const elapsed = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}
