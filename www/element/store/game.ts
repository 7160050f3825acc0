// One game's state, and the actions that choose it and step through it. The other files have the rest.

import type { Framing } from "../board/scene";
import { type Game, type Grade, type Point, viewOf } from "../engine/core";
import type { Message } from "../i18n/translator";
import type { Store } from "./store";

export interface GameState {
  /** The game as it was opened. */
  readonly opened: Game;
  /** The game as it stands, with the visitor's moves. */
  readonly game: Game;
  /** The game before a move replaced its later ones, or finished it. Undo brings it back. */
  readonly replaced?: Game;
  /** The requested step, which may be past the end. `shownStep` gives the displayed one. */
  readonly step?: number;
  readonly aim?: Aim;
  /** Why the visitor's last move was refused. */
  readonly refusal?: Message;
  /** In hide mode, once an answer fits no window: the question of where the visitor's was. */
  readonly contradiction?: Message;
  readonly isExercise?: boolean;
  /** The exercise's jump, which the reader picked or was shown. */
  readonly grade?: Grade & { isShown: boolean };
  /** The author's marks, as text. */
  readonly marks?: string;
  /** The steps at which the reader has been shown the exercise's answer. */
  readonly answersShown?: readonly number[];
  /** Whether a script is feeding it jumps, so that more may come. */
  readonly isLive?: boolean;
  readonly hasAids: boolean;
  /** Whether whoever set the game allows no aids, and no Undo. */
  readonly isUnaided?: boolean;
  readonly isPlaying: boolean;
  readonly pace: Pace;
  /** Where the visitor has put the camera. Without it, the camera follows the search area. */
  readonly framing?: Framing;
  readonly isDragging?: boolean;
}

export type GameStore = Store<GameState>;

/** The next jump. The mouse's aim has no text, and never replaces one that was typed or tapped. */
interface Aim {
  readonly to: Point | undefined;
  readonly text: string;
  readonly isTapped?: boolean;
}

/** The per-step fields, which are reset when the step or the game changes. */
export const NOTHING_PENDING = {
  aim: undefined,
  refusal: undefined,
  contradiction: undefined,
  grade: undefined,
};

export interface Pace {
  readonly speed: number;
  readonly loop: boolean;
  /** The first and last step that playing covers. */
  readonly range: readonly [number, number];
}

export function newState(game: Game): GameState {
  const pace: Pace = { speed: 1, loop: false, range: [0, Infinity] };
  return open({ opened: game, game, hasAids: true, isPlaying: false, pace }, game);
}

export function lastStep(state: GameState): number {
  return viewOf(state.game).steps.length - 1;
}

/** Why the game's size was refused, which leaves it a building that nobody asked for. */
export function missingBuilding(game: Game): Message | undefined {
  const problem = viewOf(game).problems.find(({ param }) => param === "size");
  return problem && !game.params("resume").level ? problem.message : undefined;
}

export function shownStep(state: GameState): number {
  const { step, game, isExercise, pace } = state;
  return Math.min(step ?? Math.max(game.openingStep(!!isExercise), pace.range[0]), lastStep(state));
}

/** Whether a hide-mode game is displayed at its end, and the bomb was not found. */
export function showsUnfoundBomb(state: GameState): boolean {
  const { mode, outcome } = viewOf(state.game);
  return mode === "hide" && !!outcome && outcome !== "won" && shownStep(state) === lastStep(state);
}

/** Whether the visitor is asked where they hid the bomb, so that their answers can be checked. */
export function asksForBomb(state: GameState): boolean {
  return !!state.contradiction || showsUnfoundBomb(state);
}

/** Another game, with the same settings. */
export function open(
  state: GameState,
  game: Game,
  step = viewOf(game).step ?? undefined,
): GameState {
  const past = { replaced: undefined, answersShown: undefined, framing: undefined };
  return { ...state, ...NOTHING_PENDING, ...past, opened: game, game, step };
}

export function goTo(state: GameState, wanted: number): GameState {
  const step = Math.max(Math.trunc(wanted) || 0, 0);
  return step === state.step ? state : { ...state, ...NOTHING_PENDING, step };
}

/** Shows one step and stays there. */
export function seek(state: GameState, step: number): GameState {
  return pause(Math.min(step, lastStep(state)) === shownStep(state) ? state : goTo(state, step));
}

export function stepBy(state: GameState, steps: number): GameState {
  return seek(state, shownStep(state) + steps);
}

/** Resumes from the current step, or restarts if that is outside the range or at its end. */
export function play(state: GameState): GameState {
  const { first, last } = playedRange(state);
  const step = shownStep(state);
  return resume(goTo(state, step < first || step >= last ? first : step));
}

export function resume(state: GameState): GameState {
  return { ...state, isPlaying: true };
}

export function pause(state: GameState): GameState {
  return { ...state, isPlaying: false };
}

export function togglePlaying(state: GameState): GameState {
  return state.isPlaying ? pause(state) : play(state);
}

/** One beat of the clock. */
export function tick(state: GameState): GameState {
  const { first, last } = playedRange(state);
  const step = shownStep(state);
  if (state.pace.loop) return goTo(state, step < last ? step + 1 : first);
  return step + 1 < last ? goTo(state, step + 1) : seek(state, last);
}

export function playedRange(state: GameState): { first: number; last: number } {
  const [first, last] = state.pace.range;
  return { first: Math.min(first, lastStep(state)), last: Math.min(last, lastStep(state)) };
}

export function setPace(state: GameState, change: Partial<Pace>): GameState {
  return { ...state, pace: { ...state.pace, ...change } };
}

/** What the author asks of the reader. It can change without starting another game. */
export function setTask(state: GameState, task: Pick<GameState, "marks" | "isUnaided">): GameState {
  return { ...state, marks: task.marks, isUnaided: task.isUnaided };
}

export function setFraming(state: GameState, framing: Framing | undefined): GameState {
  return { ...state, framing };
}

/** Puts the start or the bomb on a window, if the level allows it there. The step stays. */
export function drag(state: GameState, figure: "start" | "bomb", { x, y }: Point): GameState {
  const game = state.game.afterDrag(figure === "start", x, y);
  if (!game) return state;
  const step = shownStep(state) === lastStep(state) ? Infinity : shownStep(state);
  return { ...pause(open(state, game, step)), framing: state.framing, isDragging: true };
}

export function drop(state: GameState): GameState {
  return { ...state, isDragging: undefined };
}
