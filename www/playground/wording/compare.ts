import type { GameView } from "../../element/engine/core";
import { counted, grouped } from "../../element/wording/engine";
import type { Figures } from "../analysis/engine";

export const name = "Compare";
export const sides = { first: "First strategy", second: "Second strategy" };
export const sentBot = "the sender's bot";
export const yourBot = "your bot";
export const botIsForOtherHints =
  "Your bot is for the other hints. Change Hints above to compare it.";
export const botIsPlaying = "Running your bot…";
export const oldResults = "Your bot's results below are old: they are from before that.";

export const sweep = {
  cancel: "Cancel",
  resume: "Go on",
  retry: "Try again",
  done: "Done",
  cancelled: (summary: string): string => `Cancelled. ${summary}`,
};

export const ranking = {
  title: ({ width, height, turns }: GameView): string =>
    `Every strategy on ${width}×${height}, with ${counted(turns, "turn")}`,
  playing: "Playing the bombs",
  strategy: "Strategy",
  worst: "Worst case",
  mean: "Mean",
  won: "Won",
  lostGames: "The worst case and the mean are of the games that were won.",
  rankBy: "Rank by this",
  floor: "The floor",
  exactFloor: "the exact optimum",
  provenFloor: "no strategy's worst case can be lower",
  notPlayed: "not played",
  sample: (bombs: number): string => `sample of ${grouped(bombs)}`,
  watchWorst: (figures: Figures, strategy: string): string =>
    `${figures.worstCase}: watch the worst game of ${strategy}`,
};

export const heatMap = {
  name: "Heat map",
  title: (strategy: string | null): string =>
    `Jumps that ${strategy ?? yourBot} needs for each bomb`,
  keys: "Heat map. The arrows pick a bomb, faster with Shift, and Enter replays it.",
  goToWorst: "Go to the worst bomb",
  playing: (isSampled = false): string => `Playing ${isSampled ? "a sample of " : ""}the bombs`,
  prompt: "Pick a coloured window to replay its game.",
};

export const legend = {
  name: "Legend",
  ramp: "is darkest, and lightest is",
  jumps: (jumps: number): string => counted(jumps, "jump"),
  lost: (bombs: number): string => `${bombs ? grouped(bombs) : "none"} lost`,
  start: "start",
  bomb: "bomb on show",
  histogram: "Bombs by the jumps that they take",
  never: "never",
};
