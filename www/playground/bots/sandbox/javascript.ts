// Runs a JavaScript bot with the globals that CodinGame gives it.

import { format } from "node-inspect-extracted";
import { Recorder } from "../../../../crates/judge/recorders/recorder.cjs";
import { braceError } from "./braces";
import { restoreBuiltIns } from "./built-ins";
import { GAME_OVER, Halt, nodeGlobals } from "./node-globals";
import type { Ending } from "./protocol";
import type { Streams } from "./streams";
import { wrapped } from "./wrap";

const FILE = "bot.js";

export async function runJavaScript(code: string, streams: Streams): Promise<Ending> {
  const recorder = new Recorder();
  const globals = nodeGlobals(streams, lineOf, recorder);
  const rethrowHalt = (): void => {
    if (streams.isExhausted) throw GAME_OVER;
  };
  Object.assign(self, globals, { $rethrowHalt: rethrowHalt, $knight: recorder });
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
  await inTask(() => self.eval(`${wrapped(code, streams.recording)}\n//# sourceURL=${FILE}`));
  // An async bot's failure is reported in a task after the one that it ran in.
  if (!ending && !streams.isExhausted) await new Promise((resolve) => setTimeout(resolve, 10));

  restoreBuiltIns();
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

function explain(
  thrown: unknown,
  reportedLine: number | undefined,
  code: string,
  streams: Streams,
): Ending {
  if (thrown instanceof Halt) return thrown.ending;
  const lines = code.split("\n");
  // Every engine has Node's words for a bracket that is left open in a call.
  const isOwnWording = thrown instanceof SyntaxError && !thrown.message.startsWith("missing )");
  const brace = isOwnWording ? braceError(code) : undefined;
  if (brace) return { kind: "threw", ...brace };
  const line = lineOf(thrown) ?? (reportedLine ? Math.min(reportedLine, lines.length) : undefined);
  const name = lines[(line ?? 0) - 1]?.match(/^\s*import\b[^"']*["']([^"']+)/)?.[1];
  if (name && thrown instanceof SyntaxError) return { kind: "missed-import", name, line };
  const error = thrown instanceof Error ? String(thrown) : format(thrown);
  streams.write("debug", `${error}\n`);
  return { kind: "threw", error, line };
}

function lineOf(thrown: unknown): number | undefined {
  const line = thrown instanceof Error && thrown.stack?.match(`[ (@]${FILE}:(\\d+)`)?.[1];
  return line ? Number(line) : undefined;
}
