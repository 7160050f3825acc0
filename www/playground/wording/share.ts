import type { GameView } from "../../element/engine/core";
import { counted, explain } from "../../element/wording/engine";
import { withHelp } from "./play";

export const title = "Share this game";
export const more = "Other links, snippets and pictures";
export const close = "Close";
export const copy = "Copy";
export const copyThe = (name: string): string => `Copy the ${name.toLowerCase()}`;
export const copied = "Copied.";
export const noClipboard = "Could not copy. Please copy the selected text.";
export const isLocal =
  "This playground runs on your own computer, so its links and snippets work only there. The pictures work anywhere.";

export const texts = {
  result: {
    name: "Result",
    note: "They get the same level and your score, and your jumps once they have played.",
  },
  replay: { name: "Replay link", note: "Opens this game at the current step." },
  unfinished: { name: "Replay link", note: "Your jumps so far, with the bomb still hidden." },
  compare: { name: "Replay link", note: "Both games, opened at the step on show." },
  level: { name: "Level link", note: "A strategy plays it from the start." },
  evasiveLevel: { name: "Level link", note: "A strategy plays it, against an evasive bomb." },
  element: { name: "Element", note: "For a page that takes scripts." },
  exercise: {
    name: "Exercise",
    note: "It asks the reader for the next jump from the step on show.",
  },
  iframe: { name: "Iframe", note: "For sites that block scripts." },
  markdown: { name: "Markdown", note: "A picture that links here. Save the PNG beside your page." },
};

/** What is on show here that the links do not carry. */
export function leftOut(tab: string, hasBot: boolean, isZoomed: boolean): string {
  const bot = "Your bot's game goes as a recording, so their heat map and ranking leave it out.";
  const byTab: Partial<Record<string, string>> = {
    compare: `${hasBot ? bot : ""} Snippets and pictures show the first game alone.`,
    bot: "The game goes as a recording. Your code, its results and its debug text stay here.",
    log: "The game goes as a recording. The log and its debug text stay here.",
    hide: "The game goes as a recording of the jumps and your answers.",
  };
  return `${byTab[tab] ?? ""} ${isZoomed ? "Only the pictures keep your zoom." : ""}`.trim();
}

export const friend = {
  name: "Challenge link",
  title: "Challenge a friend",
  note: "They look for the same bomb, and can send you their score.",
};
export const classTest = {
  name: "Class test link",
  title: "Set a class test",
  note: (turns: number): string =>
    `Each pupil gets a different game, with ${counted(turns, "jump")} and no aids.`,
  instructions: "Instructions for the class (optional)",
  collect: "Gather the results",
};

export const pictures = { png: "PNG of this step", gif: "GIF of the game" };
export const makingGif = "Making the GIF";
export const skipsSteps = (most: number): string =>
  `A GIF has at most ${most} frames, so it skips some steps of this game.`;
export const noEncoder = "its encoder did not load";
export const pictureFailed = (error: unknown): string =>
  `The picture was not made. ${explain(error)}`;

const LOSSES = {
  outside: "jumped outside",
  "out-of-turns": "out of turns",
  silent: "no jump came",
};

/** The small print of a picture. */
export function caption(view: GameView, step: number): string {
  const { width, height, strategy, steps, outcome, isHelped } = view;
  const last = steps.length - 1;
  const loss = step === last && outcome && outcome !== "won" && `Lost: ${LOSSES[outcome]}`;
  const facts = [loss, `Step ${step} of ${last}`, `${width}×${height}`, strategy];
  return [...facts, isHelped && withHelp].filter(Boolean).join(" · ");
}
