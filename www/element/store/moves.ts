// The actions with which a visitor takes part. Each applies to the current step.

import { wholeFraming } from "../board/scene";
import { type Game, type Point, viewOf, type WrongAnswer } from "../engine/core";
import { errorMessage } from "../i18n/errors";
import type { Message } from "../i18n/translator";
import {
  asksForBomb,
  type GameState,
  lastStep,
  NOTHING_PENDING,
  pause,
  resume,
  shownStep,
} from "./game";

/** Whether the current step waits for the visitor's jump or answer. */
export function takesMove(state: GameState, mode: "play" | "hide"): boolean {
  const view = viewOf(state.game);
  // A jump from an earlier step would take the later ones back.
  if (mode === "play" && state.isUnaided && shownStep(state) < lastStep(state)) return false;
  return view.mode === mode && !state.isPlaying && !!view.steps[shownStep(state)]?.takesMove;
}

export function offersUndo({ isUnaided, game }: GameState): boolean {
  return !isUnaided || viewOf(game).mode !== "play";
}

export function canUndo(state: GameState): boolean {
  if (!offersUndo(state)) return false;
  return !!state.replaced || (viewOf(state.game).canUndo && shownStep(state) === lastStep(state));
}

export function markHelped(state: GameState): GameState {
  return { ...state, game: state.game.afterHelp() ?? state.game };
}

export function jump(state: GameState, { x, y }: Point): GameState {
  if (!takesMove(state, "play")) return state;
  const step = shownStep(state);
  return moved(state, state.game.afterJump(step, x, y), step + 1);
}

/** Adds the rest of the game, and plays it. */
export function finish(state: GameState): GameState {
  if (!takesMove(state, "play")) return state;
  const step = shownStep(state);
  return resume({ ...moved(state, state.game.afterFinish(step), step), replaced: state.game });
}

/** Takes a hint or `FOUND`. */
export function answer(state: GameState, said: string): GameState {
  if (!takesMove(state, "hide")) return state;
  const step = shownStep(state);
  try {
    return moved(state, state.game.afterAnswer(step, said), step + 1);
  } catch (error) {
    // The visitor's window may be dark by now, and out of the picture.
    return {
      ...state,
      contradiction: errorMessage(error),
      framing: wholeFraming(viewOf(state.game)),
    };
  }
}

/** The wrong answer, once the visitor has named their window. An impossible one has only a sentence. */
export function wrongAnswerOf(
  state: GameState,
): Partial<Omit<WrongAnswer, "sentence">> & { sentence?: Message } {
  const to = asksForBomb(state) && state.aim?.text && state.aim.to;
  try {
    return to ? state.game.wrongAnswer(shownStep(state), to.x, to.y) : {};
  } catch (error) {
    return { sentence: errorMessage(error) };
  }
}

/** Puts the true answer in place of the wrong one, and goes on from there. */
export function correctAnswer(state: GameState): GameState {
  const { step = 0, truth } = wrongAnswerOf(state);
  return truth ? replaceGame(state, state.game.afterAnswer(step, truth)) : state;
}

export function restart(state: GameState): GameState {
  return viewOf(state.game).canUndo ? replaceGame(state, state.game.afterRestart()) : state;
}

/** Another try at the same level. Undo, straight afterwards, brings this one back. */
export function replaceGame(state: GameState, game: Game | undefined): GameState {
  return game ? { ...pause(moved(state, game)), replaced: state.game } : state;
}

/** Undo counts as help, unless it restores a finished game. */
export function undo(state: GameState): GameState {
  if (!canUndo(state)) return state;
  const undone = moved(state, state.replaced ?? state.game.afterUndo());
  return markHelped({ ...pause(undone), replaced: undefined });
}

export function offersAids({ hasAids, isUnaided }: GameState): boolean {
  return hasAids && !isUnaided;
}

export function setAids(state: GameState, hasAids: boolean): GameState {
  return { ...state, hasAids };
}

/** Without a game, the move repeats the one that was made from there, and only the step changes. */
function moved(state: GameState, game: Game | undefined, step = Infinity): GameState {
  const next = { ...state, ...NOTHING_PENDING, step };
  if (!game) return next;
  const replaced = shownStep(state) < lastStep(state) ? state.game : undefined;
  const last = viewOf(game).steps.length - 1;
  return { ...next, game, replaced, step: Math.min(step, last), framing: undefined };
}
