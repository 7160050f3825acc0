// All that <knight-search> says, beside the sentences about a game that the crate makes.

import type { GameView, Mode } from "../engine/core";

export const buttons = {
  start: "Back to the start",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  end: "Skip to the end",
  closer: "Zoom in",
  further: "Zoom out",
  whole: "Show the whole building",
  follow: "Follow the search area",
  undo: "Undo",
  restart: "Start again",
  open: "Open in the playground",
};
export const allNumbers = "Show all the numbers";
export const transport = { name: "Playback", step: "Step", speed: "Speed" };
export const stepOfAll = (step: number, last: number): string => `${step} of ${last}`;

export const target = "Window to jump to";
export const jump = "Jump";
export const aids = { name: "Aids", suggest: "Show me a good jump", finish: "Finish for me" };
export const yourAnswer = "Your answer";
export const takeBackAnswer = "Take back the last answer";
export const yourWindow = "Your window";
export const checkAnswers = "Name your window to check your answers.";
export const goOnFrom = (step: number | undefined): string =>
  step === undefined ? "Go on" : `Go on from ${step ? `jump ${step}` : "the start"}`;
export const exercise = { check: "Check", again: "Try again", show: "Show an answer" };
export const aimForm = (isLine: boolean): string => (isLine ? "number" : "x,y");

export const prompts: Record<Mode, string> = {
  watch: "",
  play: "Pick a window to jump to.",
  hide: "Think of a lit window, and answer for it.",
};
export const question = "Pick the jump that leaves the least to search, whatever the hint.";
export const turnsLeft = (count: number): string => (count === 1 ? "turn left" : "turns left");
export const withHelp = "with help";

/** What would mark the game as one that had help, unless it is marked already. */
export function costOfHelp(view: GameView, hasUndo: boolean, hasAids: boolean): string {
  if (view.isHelped) return "This game has had help, and its result says so.";
  if (view.fromSharedLink) return "These jumps came with a link, so to go on counts as help.";
  const restart = view.bombKind === "fixed" && "Start again";
  const all = [hasUndo && "Undo", restart, hasAids && "a suggestion"].filter(
    (way) => way !== false,
  );
  const ways = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(all);
  return ways && `${ways} counts as help.`;
}
export const scoreToBeat = (jumps: number): string => `The score to beat is ${jumps}.`;
export const replacesLater = "Another move from here replaces the later ones.";
export const evasive = "This bomb is evasive: it dodges if it can.";
export const nothingAimed = "Pick a window first, or type one.";
export const aimingAt = (window: string): string => `Aiming at ${window}.`;
export const tapAgain = (isExercise: boolean): string =>
  `Tap again to ${isExercise ? "check" : "jump"}.`;
export const youSaid = (sentence: string): string => `You said ${sentence}`;
export const nothingToAsk = "this needs a watched game, at a step that a jump could follow";

const KEYS = {
  watch: "Space plays, and the left and right arrows step.",
  play: "The arrows aim, and Enter jumps.",
  hide: "Answer with the buttons that follow.",
};
export function board(view: GameView | undefined): string {
  if (!view) return "A building at night";
  const building = `A building of ${view.width} by ${view.height} windows`;
  return inTerms(view, `${view.hasNumbers ? "A line of numbers" : building}. ${KEYS[view.mode]}`);
}

/** What each phrase becomes in a game of guess the number. A longer one comes before its parts. */
const OF_NUMBERS: Record<string, string> = {
  "bomb is behind a lit window": "number is a lit one",
  "may be behind any window": "may be any number",
  "land on it": "find it",
  "to jump to": "to guess",
  "jump to": "guess of",
  "hunts for": "guesses",
  "the knight": "the guesser",
  "a knight": "a strategy",
  jumps: "guesses",
  jump: "guess",
  window: "number",
  bomb: "number",
  building: "range",
};
const PHRASES = new RegExp(Object.keys(OF_NUMBERS).join("|"), "gi");

/** A sentence about the game, in the words that it has for things. */
export function inTerms({ hasNumbers }: GameView, text: string): string {
  const replace = (phrase: string): string => {
    const other = OF_NUMBERS[phrase.toLowerCase()] ?? phrase;
    return /^[A-Z]/.test(phrase) ? other.charAt(0).toUpperCase() + other.slice(1) : other;
  };
  // On a line one coordinate is 0, and the other is the number.
  return hasNumbers ? text.replace(PHRASES, replace).replace(/\b0,(?=\d)|,0\b/g, "") : text;
}

export const expected = {
  range: "two steps such as 2-6",
  speed: "a number from 0.1 to 16",
  theme: "auto, light or dark",
  playground: "a web address",
  list: (names: readonly string[]): string => `none, or a list from: ${names.join(" ")}`,
};
export const badAttribute = (name: string, text: string, expected: string): string =>
  `${name}: "${text.slice(0, 60)}" is not ${expected}`;
