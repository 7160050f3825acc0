// One game's state, and the actions that choose it and step through it. The other files have the rest.

import type { Framing } from "../board/scene";
import { type Grade, type Point, release, viewOf, type Word, type Words } from "../engine/core";
import type { Store } from "./store";

export interface GameState {
  /** The words that the game was opened with, problems included. */
  readonly given: Words;
  /** The game as it stands, with the visitor's moves. */
  readonly words: Words;
  /** The game before a move replaced its later ones, or finished it. Undo brings it back. */
  readonly replaced?: Words;
  /** The step that was asked for, which may be past the end. `shownStep` is the one on show. */
  readonly step?: number;
  readonly aim?: Aim;
  /** Why the visitor's last move was refused. */
  readonly refusal?: string;
  /** In hide mode, once an answer fits no window: the question of where the visitor's was. */
  readonly doubt?: string;
  readonly isExercise?: boolean;
  /** The exercise's jump, which the reader picked or was shown. */
  readonly grade?: Grade & { isShown: boolean };
  /** The author's marks, as text. */
  readonly marks?: string;
  readonly hasAids: boolean;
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

/** What belongs to one step of one game, and goes with it. */
export const NOTHING_PENDING = {
  aim: undefined,
  refusal: undefined,
  doubt: undefined,
  grade: undefined,
};

export interface Pace {
  readonly speed: number;
  readonly loop: boolean;
  /** The first and last step that playing covers. */
  readonly range: readonly [number, number];
}

export function newGame(words: Words): GameState {
  const pace: Pace = { speed: 1, loop: false, range: [0, Infinity] };
  return { given: words, words, hasAids: true, isPlaying: false, pace };
}

export function windowWord({ x, y }: Point): string {
  return `${x},${y}`;
}

export function lastStep(game: GameState): number {
  return viewOf(game.words).steps.length - 1;
}

/** Whether its size was refused, so that its building is one that nobody asked for. */
export function lacksBuilding(words: Words): boolean {
  return !words.level && viewOf(words).problems.some(({ word }) => word === "size");
}

export function shownStep(game: GameState): number {
  const { firstStep, isRecorded, outcome } = viewOf(game.words);
  // Without a `step`, an exercise asks for the jump that its recording lacks.
  const unsaid = game.isExercise && isRecorded && !outcome ? Infinity : game.pace.range[0];
  const first = Math.max(firstStep, game.words.step ? 0 : unsaid);
  return Math.min(game.step ?? first, lastStep(game));
}

/** Another game, with the same settings. */
export function open(game: GameState, words: Words): GameState {
  const { isExercise, marks, hasAids, isPlaying, pace } = game;
  return { given: words, words, isExercise, marks, hasAids, isPlaying, pace };
}

/** A new `step` moves through the game. Any other word opens another game. */
export function setWord(game: GameState, word: Word, text: string | undefined): GameState {
  const isRepeat = game.given[word] === text;
  const given = isRepeat ? game.given : { ...game.given, [word]: text };
  const isStep = word === "step" && /^\d+$/.test(text ?? "") && !/\D/.test(game.words.step ?? "");
  // An author's button can go back to the same step, but not in the middle of the reader's game.
  if (isRepeat && (!isStep || /play|hide/i.test(game.words.mode ?? ""))) return game;
  return isStep ? { ...goTo(game, Number(text)), given } : open(game, given);
}

/** Shows recorded jumps, or with none given the strategy's. */
export function record(game: GameState, jumps: string | undefined): GameState {
  return game.words.jumps === jumps ? game : open(game, { ...game.given, jumps });
}

export function goTo(game: GameState, wanted: number): GameState {
  const step = Math.max(Math.trunc(wanted) || 0, 0);
  return step === game.step ? game : { ...game, ...NOTHING_PENDING, step };
}

/** Shows one step and stays there. */
export function seek(game: GameState, step: number): GameState {
  return pause(Math.min(step, lastStep(game)) === shownStep(game) ? game : goTo(game, step));
}

export function stepBy(game: GameState, steps: number): GameState {
  return seek(game, shownStep(game) + steps);
}

/** Goes on from the step on show, or starts again if that is outside the range or at its end. */
export function play(game: GameState): GameState {
  const { first, last } = playedRange(game);
  const step = shownStep(game);
  return resume(goTo(game, step < first || step >= last ? first : step));
}

export function resume(game: GameState): GameState {
  return { ...game, isPlaying: true };
}

export function pause(game: GameState): GameState {
  return { ...game, isPlaying: false };
}

export function togglePlaying(game: GameState): GameState {
  return game.isPlaying ? pause(game) : play(game);
}

/** One beat of the clock. */
export function tick(game: GameState): GameState {
  const { first, last } = playedRange(game);
  const step = shownStep(game);
  if (game.pace.loop) return goTo(game, step < last ? step + 1 : first);
  return step + 1 < last ? goTo(game, step + 1) : seek(game, last);
}

export function playedRange(game: GameState): { first: number; last: number } {
  const [first, last] = game.pace.range;
  return { first: Math.min(first, lastStep(game)), last: Math.min(last, lastStep(game)) };
}

export function setPace(game: GameState, change: Partial<Pace>): GameState {
  return { ...game, pace: { ...game.pace, ...change } };
}

export function setFraming(game: GameState, framing: Framing | undefined): GameState {
  return { ...game, framing };
}

/** Puts the start or the bomb on a window, if the level allows it there. The step stays. */
export function drag(game: GameState, word: "start" | "bomb", to: Point): GameState {
  const given = { ...game.given, [word]: windowWord(to) };
  if (given[word] === game.given[word]) return game;
  const before = viewOf(game.words);
  const { problems, bombKind } = viewOf(given);
  if (problems.length > before.problems.length || bombKind !== before.bombKind) {
    release(given);
    return game;
  }
  const step = shownStep(game) === lastStep(game) ? Infinity : shownStep(game);
  return { ...pause(open(game, given)), step, framing: game.framing, isDragging: true };
}

export function drop(game: GameState): GameState {
  return { ...game, isDragging: undefined };
}
