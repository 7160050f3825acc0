// What the element and the playground use of the core. None of it is public, and all of it needs
// `await init()` first. The shapes are described in src/wasm/types.d.ts.

export type {
  Belief,
  GameView,
  Mode,
  Point,
  Preview,
  Problem,
  Purpose,
  Rectangle,
  StepView,
  Word,
  Words,
} from "#wasm/embed";
export {
  Game,
  officialLevels,
  randomLevel,
  readLink,
  readWindow,
  strategies,
  withRandomBomb,
} from "#wasm/embed";
export { init } from "./load";

/** The message of whatever was thrown, as a sentence. */
export function explain(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?]$/.test(message) ? "" : ".");
}
