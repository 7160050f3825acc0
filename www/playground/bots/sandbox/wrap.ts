// Prepares a JavaScript bot's code to run many times in one worker.

import { type Program, parse } from "acorn";
import type { Recording } from "#wasm/analysis";
import {
  insert,
  instrument,
  PARSE_OPTIONS,
  walk,
} from "../../../../crates/judge/recorders/instrument.cjs";

/** A worker's globals that Node lacks and that ignore assignment, such as `location` and `name`. */
const RESERVED = [self, WorkerGlobalScope.prototype]
  .flatMap((scope) => Object.entries(Object.getOwnPropertyDescriptors(scope)))
  .filter(
    ([name, { get }]) => get && /^[a-z]\w+$/.test(name) && !/^(performance|crypto)$/.test(name),
  )
  .map(([name]) => name);

declare const WorkerGlobalScope: { prototype: object };

let cached: { code: string; recording: Recording; wrapped: string } | undefined;

/**
 * Wraps the code in a function, which keeps its declarations to one game, without moving any line.
 * Code that does not parse stays bare, so that the syntax error is about the bot's own text.
 */
export function wrapped(code: string, recording: Recording): string {
  if (cached?.code !== code || cached.recording !== recording) {
    cached = { code, recording, wrapped: wrap(code.replace(/^#!/, "//"), recording) };
  }
  return cached.wrapped;
}

export function parseBot(code: string): Program {
  return parse(code, PARSE_OPTIONS);
}

function wrap(code: string, recording: Recording): string {
  let program: Program;
  try {
    program = parseBot(code);
  } catch {
    return code;
  }
  const insertions = recording === "off" ? [] : instrument(program, code, recording === "lines");
  walk(program, (node) => {
    // A bot that catches everything could not be unwound at the end of its game.
    if (node.type !== "CatchClause") return;
    insertions.unshift({ at: node.body.start + 1, text: "$rethrowHalt();" });
  });
  return `(function (${RESERVED}) { (function () {${insert(code, insertions)}\n})() })()`;
}
