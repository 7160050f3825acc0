// An exercise: at the current step the reader picks one jump, which is graded and not made.

import { type Point, viewOf } from "../engine/core";
import { type GameState, lastStep, shownStep } from "./game";

export function setExercise(state: GameState, isExercise: boolean): GameState {
  return { ...tryAgain(state), isExercise };
}

/** Whether the current step is one of a watched game that a jump could follow. */
export function hasJumpToAsk(state: GameState): boolean {
  const { mode, steps, outcome } = viewOf(state.game);
  const step = shownStep(state);
  return mode === "watch" && !!steps[step]?.hint && !(outcome && step === lastStep(state));
}

export function asksJump(state: GameState): boolean {
  return !!state.isExercise && !state.isPlaying && hasJumpToAsk(state);
}

/** Throws for a window outside the building. */
export function gradeJump(state: GameState, { x, y }: Point, isShown = false): GameState {
  const last = state.grade;
  if (last?.to.x === x && last.to.y === y && last.isShown === isShown) return state;
  const grade = state.game.grade(shownStep(state), x, y, isShown);
  const answersShown = (state.answersShown ?? []).concat(isShown ? shownStep(state) : []);
  return { ...tryAgain(state), grade: { ...grade, isShown }, answersShown };
}

export function showAnswer(state: GameState): GameState {
  const to = asksJump(state) && state.game.bestJump(shownStep(state));
  return to ? gradeJump(state, to, true) : state;
}

export function tryAgain(state: GameState): GameState {
  return { ...state, aim: undefined, grade: undefined, refusal: undefined };
}
