// Makes a JavaScript bot's code fit to be run many times in one worker.

import { type Program, parse } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { watchScopes } from "./watch";

/** A worker's globals that Node lacks and that ignore assignment, such as `location` and `name`. */
const RESERVED = [self, WorkerGlobalScope.prototype]
  .flatMap((scope) => Object.entries(Object.getOwnPropertyDescriptors(scope)))
  .filter(
    ([name, { get }]) => get && /^[a-z]\w+$/.test(name) && !/^(performance|crypto)$/.test(name),
  )
  .map(([name]) => name);

declare const WorkerGlobalScope: { prototype: object };

let last: { code: string; isWatched: boolean; wrapped: string } | undefined;

/**
 * The code in a function, which keeps its declarations to one game and adds no line before its first.
 * Code that does not parse stays bare, so that the error is about it alone.
 */
export function wrapped(code: string, isWatched: boolean): string {
  if (last?.code !== code || last.isWatched !== isWatched) {
    last = { code, isWatched, wrapped: wrap(code.replace(/^#!/, "//"), isWatched) };
  }
  return last.wrapped;
}

export function parseBot(code: string): Program {
  return parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
}

function wrap(code: string, isWatched: boolean): string {
  const edited = new MagicString(code);
  try {
    const program = parseBot(code);
    if (isWatched) watchScopes(program, code, edited);
    simple(program, {
      // A bot that catches everything could not be unwound at the end of its game.
      CatchClause: ({ body }) => edited.appendLeft(body.start + 1, "$rethrowHalt();"),
    });
  } catch {
    return code;
  }
  return `(function (${RESERVED}) { (function () {${edited}\n})() })()`;
}
