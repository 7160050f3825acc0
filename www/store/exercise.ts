// An exercise: at the step on show the reader picks one jump, which is graded and not made.

import { gameOf, type Point, viewOf } from "../engine/core";
import { type GameState, lastStep, shownStep } from "./game";

export function setExercise(game: GameState, isExercise: boolean): GameState {
  return { ...tryAgain(game), isExercise };
}

/** Whether the step on show is one of a watched game that a jump could follow. */
export function hasJumpToAsk(game: GameState): boolean {
  const { mode, steps, outcome } = viewOf(game.words);
  const step = shownStep(game);
  return mode === "watch" && !!steps[step]?.hint && !(outcome && step === lastStep(game));
}

export function asksJump(game: GameState): boolean {
  return !!game.isExercise && !game.isPlaying && hasJumpToAsk(game);
}

/** It throws for a window outside the building. */
export function gradeJump(game: GameState, { x, y }: Point, isShown = false): GameState {
  const last = game.grade;
  if (last?.to.x === x && last.to.y === y && last.isShown === isShown) return game;
  const grade = gameOf(game.words).grade(shownStep(game), x, y, isShown);
  return { ...tryAgain(game), grade: { ...grade, isShown } };
}

export function showAnswer(game: GameState): GameState {
  const to = asksJump(game) && gameOf(game.words).bestJump(shownStep(game));
  return to ? gradeJump(game, to, true) : game;
}

export function tryAgain(game: GameState): GameState {
  return { ...game, aim: undefined, grade: undefined, refusal: undefined };
}
