import type { GameView } from "../engine/core";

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
