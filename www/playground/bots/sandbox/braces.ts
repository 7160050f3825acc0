import { parseBot } from "./wrap";

/**
 * The error that Node gives for a missing or an extra `}`, if that is the code's first fault.
 * Firefox has other words for it, and names the line of the statement before.
 */
export function braceError(code: string): { error: string; line: number } | undefined {
  try {
    parseBot(code);
    return undefined;
  } catch (thrown) {
    const { pos, loc } = thrown as { pos: number; loc: { line: number } };
    if (pos < code.length && code[pos] !== "}") return undefined;
    const token = pos < code.length ? "token '}'" : "end of input";
    return { error: `SyntaxError: Unexpected ${token}`, line: loc.line };
  }
}
