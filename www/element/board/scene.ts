import type { Belief, GameView, Layer, Mark, Point, Preview, StepView } from "../engine/core";

export const LAYERS: readonly Layer[] = [
  "area",
  "outline",
  "hint",
  "belief",
  "trail",
  "knight",
  "bomb",
  "axes",
  "minimap",
];

export type { Layer };

/** Where a visitor has put the camera, in a picture of any size. The whole building has zoom 1. */
export interface Framing extends Point {
  zoom: number;
  /** As the camera's was when the visitor took it over. */
  stretch?: number;
}

export function wholeFraming({ width, height }: GameView): Framing {
  return { x: (width - 1) / 2, y: (height - 1) / 2, zoom: 1 };
}

/** All that one picture shows. The board knows no rules: the core has worked everything out. */
export interface Scene {
  game: GameView;
  step: number;
  layers: ReadonlySet<Layer>;
  /** Without it, the camera follows the search area. */
  framing: Framing | undefined;
  /** Whether the camera stays on the whole building, in place of following. */
  isWhole?: boolean;
  /** During a drag the camera holds still, or the building would slide away under the pointer. */
  isCameraHeld?: boolean;
  belief(step: number): Belief;
  /** The convex polygon round the windows left at a step, clockwise through their centres. */
  outline(step: number): Point[];
  /** The windows left at a step in some columns, as triples of column, top row and bottom row. */
  runs(step: number, left: number, right: number): Int32Array;
  /** The corners of what a bot has left to search, by its own values. */
  botArea?: Point[];
  /** The windows that the author points out. */
  marks?: readonly Mark[];
  /** The window that the visitor is about to jump to. */
  cursor?: Point;
  /** What that jump would do. */
  preview?: Preview;
}

/** A step outside the game is its first or its last. */
export function stepOf(game: GameView, step: number): StepView {
  return game.steps[Math.min(step, game.steps.length - 1)] ?? game.steps[0];
}

/** Whether the game has ended in this way at the step on show. */
export function endsHere({ game, step }: Scene, outcome: GameView["outcome"]): boolean {
  return game.outcome === outcome && step === game.steps.length - 1;
}
