// Pointing at a window: to jump there, to offer it in an exercise, or to say where the bomb was hidden.

import type { Point } from "../engine/core";
import { errorMessage } from "../i18n/errors";
import { message } from "../i18n/translator";
import { asksJump, gradeJump } from "./exercise";
import { asksForBomb, type GameState, shownStep } from "./game";
import { jump, markHelped, takesMove } from "./moves";

export function takesAim(state: GameState): boolean {
  return takesMove(state, "play") || asksJump(state) || asksForBomb(state);
}

/** The mouse is over a window, or has left. */
export function hover(state: GameState, to: Point | undefined): GameState {
  const isThere = state.aim?.to?.x === to?.x && state.aim?.to?.y === to?.y;
  if (isThere || state.aim?.text || state.grade || !takesAim(state)) return state;
  return { ...state, aim: to && { to, text: "" }, refusal: undefined };
}

/** Text that is no window is refused only when the visitor confirms it. */
export function typeAim(state: GameState, text: string): GameState {
  if (!takesAim(state) || text === (state.aim?.text ?? "")) return state;
  const cleared = { ...state, grade: undefined, refusal: undefined };
  try {
    return { ...cleared, aim: { to: state.game.readWindow(text), text } };
  } catch {
    return { ...cleared, aim: text ? { to: undefined, text } : undefined };
  }
}

export function aimAt(state: GameState, { x, y }: Point): GameState {
  return typeAim(state, state.game.writeWindow(x, y));
}

/** A finger cannot hover, so its first tap only aims. */
export function tapAim(state: GameState, to: Point): GameState {
  const aimed = aimAt(state, to);
  return aimed.aim && takesAim(state) ? { ...aimed, aim: { ...aimed.aim, isTapped: true } } : state;
}

export function suggest(state: GameState): GameState {
  const to = takesMove(state, "play") && state.game.suggestion(shownStep(state));
  return to ? markHelped(aimAt(state, to)) : state;
}

export function choose(state: GameState, to: Point): GameState {
  if (asksForBomb(state)) return aimAt(state, to);
  return asksJump(state) ? gradeJump(state, to) : jump(state, to);
}

export function chooseAim(state: GameState): GameState {
  if (!takesAim(state) || state.grade) return state;
  const text = state.aim?.text ?? "";
  try {
    return choose(state, state.aim?.to ?? state.game.readWindow(text));
  } catch (error) {
    return { ...state, refusal: text ? errorMessage(error) : message("prompt-nothing-aimed") };
  }
}
