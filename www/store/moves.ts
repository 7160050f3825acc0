// The actions with which a visitor takes part. Each applies to the step on show.

import { gameOf, type Point, readWindow, viewOf, type Words } from "../engine/core";
import * as wording from "../wording/element";
import { explain } from "../wording/engine";
import { type GameState, lastStep, pause, resume, shownStep, windowWord } from "./game";

/** Whether the step on show waits for the visitor's jump or answer. */
export function takesMove(game: GameState, mode: "play" | "hide"): boolean {
  const view = viewOf(game.words);
  return view.mode === mode && !game.isPlaying && !!view.steps[shownStep(game)]?.takesMove;
}

export function canUndo(game: GameState): boolean {
  return !!game.replaced || (viewOf(game.words).canUndo && shownStep(game) === lastStep(game));
}

/** The mouse is over a window, or has left. */
export function hover(game: GameState, to: Point | undefined): GameState {
  const isThere = game.aim?.to?.x === to?.x && game.aim?.to?.y === to?.y;
  if (isThere || game.aim?.text || !takesMove(game, "play")) return game;
  return { ...game, aim: to && { to, text: "" }, refusal: undefined };
}

/** Text that is no window is refused only when the visitor jumps. */
export function typeAim(game: GameState, text: string): GameState {
  if (!takesMove(game, "play") || text === (game.aim?.text ?? "")) return game;
  try {
    return { ...game, aim: { to: readWindow(text), text }, refusal: undefined };
  } catch {
    return { ...game, aim: text ? { to: undefined, text } : undefined, refusal: undefined };
  }
}

export function aimAt(game: GameState, to: Point): GameState {
  return typeAim(game, windowWord(to));
}

export function suggest(game: GameState): GameState {
  const to = takesMove(game, "play") && gameOf(game.words).suggestion(shownStep(game));
  return to ? markHelped(aimAt(game, to)) : game;
}

export function markHelped(game: GameState): GameState {
  const { mode, isHelped } = viewOf(game.words);
  if (mode !== "play" || isHelped) return game;
  return { ...game, words: { ...game.words, helped: "1" } };
}

export function jump(game: GameState, { x, y }: Point): GameState {
  if (!takesMove(game, "play")) return game;
  return moved(game, gameOf(game.words).afterJump(shownStep(game), x, y));
}

export function jumpToAim(game: GameState): GameState {
  try {
    return jump(game, game.aim?.to ?? readWindow(game.aim?.text ?? ""));
  } catch (error) {
    return { ...game, refusal: game.aim?.text ? explain(error) : wording.nothingAimed };
  }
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
    return { ...game, refusal: explain(error) };
  }
}

export function undo(game: GameState): GameState {
  if (!canUndo(game)) return game;
  const words = game.replaced ?? gameOf(game.words).afterUndo();
  return markHelped({ ...pause(moved(game, words)), step: Infinity, replaced: undefined });
}

export function setAids(game: GameState, hasAids: boolean): GameState {
  return { ...game, hasAids };
}

function moved(game: GameState, words: Words): GameState {
  const isRepeat = words.jumps === game.words.jumps && words.hints === game.words.hints;
  const replaces = !isRepeat && shownStep(game) < lastStep(game);
  const replaced = replaces ? game.words : undefined;
  const step = viewOf(words).firstStep;
  return { ...game, words, replaced, step, aim: undefined, refusal: undefined, framing: undefined };
}
