// The actions with which a visitor takes part. Each applies to the step on show.

import { gameOf, type Point, type Slip, viewOf, type Words } from "../engine/core";
import { explain } from "../wording/engine";
import { type GameState, lastStep, NOTHING_PENDING, pause, resume, shownStep } from "./game";

/** Whether the step on show waits for the visitor's jump or answer. */
export function takesMove(game: GameState, mode: "play" | "hide"): boolean {
  const view = viewOf(game.words);
  return view.mode === mode && !game.isPlaying && !!view.steps[shownStep(game)]?.takesMove;
}

export function canUndo(game: GameState): boolean {
  return !!game.replaced || (viewOf(game.words).canUndo && shownStep(game) === lastStep(game));
}

export function markHelped(game: GameState): GameState {
  const { mode, isHelped } = viewOf(game.words);
  if (mode !== "play" || isHelped) return game;
  return { ...game, words: gameOf(game.words).afterHelp() };
}

export function jump(game: GameState, { x, y }: Point): GameState {
  if (!takesMove(game, "play")) return game;
  return moved(game, gameOf(game.words).afterJump(shownStep(game), x, y));
}

/** Adds the rest of the game, and plays it. */
export function finish(game: GameState): GameState {
  if (!takesMove(game, "play")) return game;
  const finished = moved(game, gameOf(game.words).afterFinish(shownStep(game)));
  return resume({ ...finished, replaced: game.words });
}

/** Takes a hint or `FOUND`. */
export function answer(game: GameState, said: string): GameState {
  if (!takesMove(game, "hide")) return game;
  try {
    return moved(game, gameOf(game.words).afterAnswer(shownStep(game), said));
  } catch (error) {
    // The visitor's window may be dark by now, and out of the picture.
    const { width, height } = viewOf(game.words);
    const framing = { x: (width - 1) / 2, y: (height - 1) / 2, zoom: 1 };
    return { ...game, doubt: explain(error), framing };
  }
}

/** The wrong answer, once the visitor has named their window. An impossible one has only a sentence. */
export function slipOf(game: GameState): Partial<Slip> {
  const to = game.doubt && game.aim?.text && game.aim.to;
  try {
    return to ? gameOf(game.words).slip(shownStep(game), to.x, to.y) : {};
  } catch (error) {
    return { sentence: explain(error) };
  }
}

/** Puts the true answer in place of the wrong one, and goes on from there. */
export function mendSlip(game: GameState): GameState {
  const { words } = slipOf(game);
  return words ? { ...moved(game, words), replaced: game.words } : game;
}

/** The same game from its start. Undo, straight afterwards, brings this one back. */
export function restart(game: GameState): GameState {
  if (!viewOf(game.words).canUndo) return game;
  return { ...pause(moved(game, gameOf(game.words).afterRestart())), replaced: game.words };
}

/** It counts as help, unless it brings back a game that was over. */
export function undo(game: GameState): GameState {
  if (!canUndo(game)) return game;
  const words = game.replaced ?? gameOf(game.words).afterUndo();
  const undone = { ...pause(moved(game, words)), step: Infinity, replaced: undefined };
  return viewOf(words).outcome ? undone : markHelped(undone);
}

export function setAids(game: GameState, hasAids: boolean): GameState {
  return { ...game, hasAids };
}

function moved(game: GameState, words: Words): GameState {
  const isRepeat = words.jumps === game.words.jumps && words.hints === game.words.hints;
  const replaces = !isRepeat && shownStep(game) < lastStep(game);
  const replaced = replaces ? game.words : undefined;
  const step = viewOf(words).firstStep;
  return { ...game, ...NOTHING_PENDING, words, replaced, step, framing: undefined };
}
