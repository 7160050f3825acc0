// What the playground says before a game and after it.

import type { GameView } from "../../element/engine/core";
import { inTerms, withHelp } from "../../element/wording/element";
import { counted, grouped } from "../../element/wording/engine";
import { title } from "./playground";

export const hints = {
  directional: "Each hint points the way to it.",
  "warmer-colder": "After a jump, warmer means nearer to it and colder means further.",
};
export const watch = {
  title: "A knight hunts for a bomb",
  text: "It may be behind any window that is still lit.",
  action: "Try it yourself",
};
export const hide = {
  title: "You hide the bomb",
  directional: "Keep a window in mind, and say which way it lies from the knight.",
  "warmer-colder":
    "Keep a window in mind. Is the knight now nearer to it (warmer), further (colder), or neither?",
};
export const isRecording = {
  bot: "This game is a recording. Run your bot to see how it plays.",
  log: "This game is a recording, and not the replay of the log here.",
};
export const playTitles = {
  practice: "Find the bomb",
  challenge: "A challenge: find the bomb",
  classTest: "A class test: find the bomb",
};
export const goal = (turns: number): string =>
  `The bomb is behind a lit window, and you have ${counted(turns, "jump")} to land on it.`;
export const toBeat = "To beat";
export const claimed = "claimed";
export const yourName = "Your name";
export const watchSender = (name = "the sender"): string => `Watch the game of ${name}`;
export const classResults = "Class results";

export const newPlayer = {
  action: "Start as a new player",
  resumed: "This browser has played this challenge before. Not you?",
  confirm:
    "Start as a new player? This browser will forget your name, your attempts at every challenge and your progress on the levels. Bots' code is kept.",
};
export const numberLevel = (max: number): string => `1 to ${grouped(max)}`;

export const ladder = "Levels";
export const ladderTitle = (index: number, name: string): string => `Level ${index + 1}: ${name}`;
export const wonIn = (jumps: number): string => `won in ${jumps}`;
export const ladderComplete = "The ladder is complete: you have won all ten levels without help.";
export const backToWin = (jumps: number): string => `Back to your win in ${jumps}`;
export const nextLevel = (name: string): string => `Next: ${name}`;

export const result = {
  name: "Result",
  you: "You",
  sender: "Sender",
  linked: "This game",
  par: "Par",
  send: "Send my result",
  again: "Try again",
  newBomb: "New bomb",
};
export const noScore = "–";
export { withHelp };

/** It goes with the link of a result, and says nothing of where the bomb was. */
export function message(view: GameView): string {
  const { score } = view;
  const inGame = (text: string): string => `${inTerms(view, text)} in ${title}`;
  if (!score) return `${inGame("The bomb got away from me")}. Can you find it?`;
  const found = inGame(`I found the bomb in ${counted(score.jumps, "jump")}`);
  return score.isHelped
    ? `${found}, ${withHelp}. Can you do it alone?`
    : `${found}. Can you beat that?`;
}
