import type { Belief, GameView, Layer, Mark, Point, Preview, StepView } from "../engine/core";
import type { Translator } from "../i18n/translator";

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

/** A manual camera position, independent of the picture's size. The whole building has zoom 1. */
export interface Framing extends Point {
  zoom: number;
  /** The camera's stretch when the visitor took control. */
  stretch?: number;
}

export function wholeFraming({ width, height }: GameView): Framing {
  return { x: (width - 1) / 2, y: (height - 1) / 2, zoom: 1 };
}

/** The data for one picture. The core computes all of it, so the board needs no game rules. */
export interface Scene {
  game: GameView;
  /** For the labels. */
  translator: Translator;
  step: number;
  layers: ReadonlySet<Layer>;
  /** If undefined, the camera follows the search area. */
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
  /** The corners of the area that a bot's own variables say is left. */
  botArea?: Point[];
  /** The windows that the author points out. */
  marks?: readonly Mark[];
  /** The window that the visitor is about to jump to. */
  cursor?: Point;
  /** What that jump would do. */
  preview?: Preview;
}

/** Clamps `step` to the game's steps. */
export function stepOf(game: GameView, step: number): StepView {
  return game.steps[Math.min(step, game.steps.length - 1)] ?? game.steps[0];
}

/** Whether the displayed step ends the game with this outcome. */
export function endsHere({ game, step }: Scene, outcome: GameView["outcome"]): boolean {
  return game.outcome === outcome && step === game.steps.length - 1;
}
