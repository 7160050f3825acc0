// Runs a JavaScript bot with the globals that CodinGame gives it.

import type { Ending } from "./messages";
import type { Streams } from "./streams";

const FILE = "bot.js";

/** Unwinds a bot that has no more to do. */
class Halt {
  constructor(readonly ending: Ending) {}
}

const GAME_OVER = new Halt({ kind: "exited", status: undefined });

export async function runJavaScript(code: string, streams: Streams): Promise<Ending> {
  const globals = new Set(Reflect.ownKeys(self));
  Object.assign(self, codinGameGlobals(streams));
  let ending: Ending | undefined;
  // Only the error event knows the line of a syntax error, so the bot runs where nothing catches.
  self.onerror = (message, _file, line, _column, error): boolean => {
    ending ??= explain(error ?? message, line, code, streams);
    return true;
  };
  self.onunhandledrejection = (event): void => {
    event.preventDefault();
    ending ??= explain(event.reason, undefined, code, streams);
  };
  // The function keeps the bot's declarations to one game, and adds no line before its first.
  const script = `(function () {${code.replace(/^#!/, "//")}\n})()\n//# sourceURL=${FILE}`;
  await inTask(() => self.eval(script));
  // An async bot's failure is reported in a task after the one that it ran in.
  if (!ending) await new Promise((resolve) => setTimeout(resolve, 10));

  for (const key of Reflect.ownKeys(self)) if (!globals.has(key)) Reflect.deleteProperty(self, key);
  return ending ?? GAME_OVER.ending;
}

/** A message starts its task at once, where timers in a row would each wait 4 ms. */
function inTask(act: () => void): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", act);
    port1.addEventListener("message", () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

function codinGameGlobals(streams: Streams): object {
  const unread: string[] = [];
  const write = (kind: "print" | "debug", text: unknown): void => {
    if (!streams.write(kind, String(text))) throw GAME_OVER;
  };
  const print = (...values: unknown[]): void => write("print", `${values.map(show).join(" ")}\n`);
  const debug = (...values: unknown[]): void => write("debug", `${values.map(show).join(" ")}\n`);
  return {
    readline(): string {
      if (unread.length === 0) unread.push(...(streams.read()?.trimEnd().split("\n") ?? []));
      const line = unread.shift();
      if (line === undefined) throw GAME_OVER;
      return line;
    },
    print,
    printErr: debug,
    console: { ...console, log: print, info: print, debug: print, error: debug, warn: debug },
    process: {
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

/** A value as `console.log` would show it, near enough to debug with. */
function show(value: unknown): string {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const plain = (_key: string, part: unknown): unknown => {
    if (part instanceof Set || part instanceof Map) return [...part];
    return typeof part === "bigint" || Number.isNaN(part) ? String(part) : part;
  };
  try {
    return JSON.stringify(value, plain);
  } catch {
    return "[an object that contains itself]";
  }
}

function explain(
  thrown: unknown,
  reportedLine: number | undefined,
  code: string,
  streams: Streams,
): Ending {
  if (thrown instanceof Halt) return thrown.ending;
  const lines = code.split("\n");
  // A bracket left open is noticed only in the wrapper's last line.
  const line = lineOf(thrown) ?? (reportedLine ? Math.min(reportedLine, lines.length) : undefined);
  const name = lines[(line ?? 0) - 1]?.match(/^\s*import\b[^"']*["']([^"']+)/)?.[1];
  if (name && thrown instanceof SyntaxError) return { kind: "missed-import", name, line };
  const error = show(thrown);
  streams.write("debug", `${error}\n`);
  return { kind: "threw", error, line };
}

function lineOf(thrown: unknown): number | undefined {
  const line = thrown instanceof Error && thrown.stack?.match(`[ (@]${FILE}:(\\d+)`)?.[1];
  return line ? Number(line) : undefined;
}
