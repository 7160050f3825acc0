// All that <knight-search> says, beside the sentences about a game that the crate makes.

import type { GameView, Point } from "../engine/core";
import { grouped } from "./engine";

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
  open: "Open in the playground",
};
export const transport = { name: "Playback", step: "Step", speed: "Speed" };
export const stepOfAll = (step: number, last: number): string => `${step} of ${last}`;

export const target = "Window to jump to";
export const jump = "Jump";
export const aids = { name: "Aids", suggest: "Show me a good jump", finish: "Finish for me" };
export const yourAnswer = "Your answer";
export const takeBackAnswer = "Take back the last answer";
export const answers = {
  L: "Left",
  UL: "Up and left",
  U: "Up",
  UR: "Up and right",
  R: "Right",
  DR: "Down and right",
  D: "Down",
  DL: "Down and left",
  WARMER: "Warmer",
  SAME: "Same",
  COLDER: "Colder",
  FOUND: "Found it",
};

export const prompts = {
  watch: "",
  play: "Pick a window to jump to.",
  hide: "Think of a lit window, and answer for it.",
};
export const replacesLater = "Another move from here replaces the later ones.";
export const evasive = "This bomb is evasive: it dodges if it can.";
export const nothingAimed = "Type a window such as 17,29, or pick one.";
export const aimingAt = ({ x, y }: Point): string => `Aiming at ${x},${y}.`;
export const youSaid = (sentence: string): string => `You said ${sentence}`;

const KEYS = {
  watch: "Space plays, and the left and right arrows step.",
  play: "The arrows aim, and Enter jumps.",
  hide: "Answer with the buttons that follow.",
};
export const board = (view: GameView | undefined): string =>
  view
    ? `A building of ${view.width} by ${view.height} windows. ${KEYS[view.mode]}`
    : "A building at night";

const SIDES: Record<string, string> = { WARMER: "warmer", COLDER: "colder", SAME: "same" };
export const side = (hint: string): string => SIDES[hint] ?? hint;
export const part = (hint: string, windows: number): string => `${side(hint)} ${grouped(windows)}`;
export const outside = "outside";
export const aimsAt = ({ x, y }: Point): string => `aims at ${x},${y}`;
export const marks = (count: number): string => `${grouped(count)} marks so far`;

export const expected = {
  range: "two steps such as 2-6",
  speed: "a number from 0.1 to 16",
  theme: "auto, light or dark",
  playground: "a web address",
  list: (names: readonly string[]): string => `none, or a list from: ${names.join(" ")}`,
};
export const badAttribute = (name: string, text: string, expected: string): string =>
  `${name}: "${text.slice(0, 60)}" is not ${expected}`;
