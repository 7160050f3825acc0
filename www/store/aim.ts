// Pointing at a window: to jump there, to offer it in an exercise, or to say where the bomb was hidden.

import { gameOf, type Point } from "../engine/core";
import * as wording from "../wording/element";
import { explain } from "../wording/engine";
import { asksJump, gradeJump } from "./exercise";
import { type GameState, shownStep } from "./game";
import { jump, markHelped, takesMove } from "./moves";

export function takesAim(game: GameState): boolean {
  return takesMove(game, "play") || asksJump(game) || !!game.doubt;
}

/** The mouse is over a window, or has left. */
export function hover(game: GameState, to: Point | undefined): GameState {
  const isThere = game.aim?.to?.x === to?.x && game.aim?.to?.y === to?.y;
  if (isThere || game.aim?.text || game.grade || !takesAim(game)) return game;
  return { ...game, aim: to && { to, text: "" }, refusal: undefined };
}

/** Text that is no window is refused only when the visitor confirms it. */
export function typeAim(game: GameState, text: string): GameState {
  if (!takesAim(game) || text === (game.aim?.text ?? "")) return game;
  const cleared = { ...game, grade: undefined, refusal: undefined };
  try {
    return { ...cleared, aim: { to: gameOf(game.words).readWindow(text), text } };
  } catch {
    return { ...cleared, aim: text ? { to: undefined, text } : undefined };
  }
}

export function aimAt(game: GameState, { x, y }: Point): GameState {
  return typeAim(game, gameOf(game.words).writeWindow(x, y));
}

/** A finger cannot hover, so its first tap only aims. */
export function tapAim(game: GameState, to: Point): GameState {
  const aimed = aimAt(game, to);
  return aimed.aim && takesAim(game) ? { ...aimed, aim: { ...aimed.aim, isTapped: true } } : game;
}

export function suggest(game: GameState): GameState {
  const to = takesMove(game, "play") && gameOf(game.words).suggestion(shownStep(game));
  return to ? markHelped(aimAt(game, to)) : game;
}

export function choose(game: GameState, to: Point): GameState {
  if (game.doubt) return aimAt(game, to);
  return asksJump(game) ? gradeJump(game, to) : jump(game, to);
}

export function chooseAim(game: GameState): GameState {
  if (!takesAim(game) || game.grade) return game;
  const text = game.aim?.text ?? "";
  try {
    return choose(game, game.aim?.to ?? gameOf(game.words).readWindow(text));
  } catch (error) {
    return { ...game, refusal: text ? explain(error) : wording.nothingAimed };
  }
}
