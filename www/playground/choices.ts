// The words of the next game, from those of the present one and what the visitor chose.

import { type GameView, type Mode, randomLevel, type Words, withRandomBomb } from "../engine/game";

/** What a first visitor sees: the polygon two jumps in, with every window legible. */
export const OPENING: Words = {
  variant: "warmer-colder",
  size: "44x26",
  start: "33,17",
  bomb: "15,18",
  turns: "16",
  strategy: "polygon",
  step: "2",
};

export function withChange(words: Words, change: Words): Words {
  const { jumps, hints, step, ...level } = words;
  return { ...level, ...change };
}

/** Whoever has watched a game knows its bomb, so playing gets a new one. */
export function inMode(words: Words, view: GameView, mode: Mode): Words {
  const next = withChange(words, { mode });
  return mode === "play" && view.bombKind !== "evasive" ? withNewBomb(next) : next;
}

/** The strategy belongs to the variant, and so do an official level's turns. */
export function inVariant(words: Words, view: GameView, variant: string): Words {
  return withChange(words, { variant, strategy: "", ...(view.official ? { turns: "" } : {}) });
}

export function withNewLevel(words: Words, view: GameView): Words {
  return withChange(words, randomLevel(view.variant, seed()));
}

export function withNewBomb(words: Words): Words {
  return withRandomBomb(words, seed());
}

function seed(): number {
  return Math.random() * 2 ** 32;
}
