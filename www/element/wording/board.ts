// The words that are drawn on the board.

import type { GameView, Point } from "../engine/core";
import { grouped } from "./engine";

const SIDES: Record<string, string> = { WARMER: "warmer", COLDER: "colder", SAME: "same" };
const NUMBERS: Record<string, string> = { L: "lower", U: "lower", R: "higher", D: "higher" };

/** Without U+FE0E, iOS draws the slanted ones as emoji. */
export const arrows: Partial<Record<string, string>> = {
  L: "←",
  UL: "↖\ufe0e",
  U: "↑",
  UR: "↗\ufe0e",
  R: "→",
  DR: "↘\ufe0e",
  D: "↓",
  DL: "↙\ufe0e",
};

export const hint = (game: GameView, hint: string): string =>
  SIDES[hint] ?? (game.hasNumbers ? NUMBERS : arrows)[hint] ?? hint;

/** Among numbered windows the count comes first, or "higher 50" would seem to mean "above 50". */
export const part = (game: GameView, said: string, windows: number): string =>
  game.hasNumbers
    ? `${grouped(windows)} ${hint(game, said)}`
    : `${hint(game, said)} ${grouped(windows)}`;

export const stretched = (isWider: boolean, times: number): string =>
  `${isWider ? "width" : "height"} stretched ${times < 10 ? times.toFixed(1) : grouped(Math.round(times))}×`;

export const outside = "outside";
export const aimsAt = ({ x, y }: Point): string => `aims at ${x},${y}`;
export const marked = (count: number): string => `${grouped(count)} marks so far`;
export const shortened = (beginning: string): string => `${beginning.trimEnd()}…`;
