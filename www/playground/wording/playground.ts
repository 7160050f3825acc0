// What every tab of the playground says. compare.ts, bots.ts and share.ts load with their parts.

import type { Strategy } from "../../element/engine/core";

export const title = "Shadows of the Knight";
export const footer = "The puzzle is CodinGame's. This playground is not affiliated with them.";
export const tabList = "Ways in";
export const tabs = {
  watch: { name: "Watch", title: "Watch a strategy search" },
  play: { name: "Play", title: "Make the jumps yourself" },
  hide: { name: "Hide", title: "Hide the bomb, and give the hints" },
  compare: { name: "Compare", title: "Set strategies against each other and against every bomb" },
  bot: { name: "Your bot", title: "Run your own code, or paste a log of its game" },
};
export const guides = "Guides";
export const tutorial = "Tutorial";
export const share = "Share";
export const switchTheme = "Switch between light and dark";
export const tryAgain = "Try again";
export const leaveChallenge = "Show the whole playground";
export const chooseATab = "Any tab above opens a game.";
export const partFailed = "This part of the page did not load. Check your connection, and reload.";

export const fields = {
  variant: "Hints",
  level: "Level",
  strategy: "Strategy",
  size: "Size",
  start: "Start",
  bomb: "Bomb",
  turns: "Turns",
};
export const variants = { "warmer-colder": "Warmer or colder", directional: "Directions" };
export const hintKinds = { ...variants, numbers: "Guess the number" };
export const size = (text = ""): string => text.replace("x", "×");
export const level = (name: string, text?: string): string => `${name} (${size(text)})`;
export const ownLevel = "Your own";
export const withOtherBomb = (name: string): string => `${name}, other bomb`;
const METHODS: Record<Strategy, string> = {
  linear: "each in turn",
  kennedy: "half way to a limit",
  bisect: "to the middle",
  mirror: "to the mirror image",
  gangrene: "mirror, wise to walls",
  kameleono: "marks every window",
  centroid: "to the centre",
  polygon: "even cuts",
  best: "the fewest jumps",
};
export const strategy = (name: Strategy): string => `${name}: ${METHODS[name]}`;
export const recordedJumps = "recorded jumps";
export const newGame = "New game";
export const randomLevel = "Random";
export const customise = "Customise";
export const moveBomb = "Move the bomb";
export const evasive = "Evasive";
export const canDrag = "You can also drag the start and the bomb on the building.";
export const layerList = "Show";
export const layers = {
  area: "Lit windows",
  outline: "Outline",
  hint: "Hint",
  belief: "What the strategy or bot believes",
  trail: "Trail",
  knight: "Knight",
  bomb: "Bomb",
  axes: "Axes",
  minimap: "Minimap",
};
