// Guess the number: a building one window high or wide, whose windows show their coordinates.

import type { Point } from "../engine/core";
import { drawLabel } from "./labels";
import type { Pen } from "./pen";
import { boxAround, boxAt, type Projection, type Size } from "./projection";
import type { Scene } from "./scene";

const axisOf = ({ height }: Size): "x" | "y" => (height === 1 ? "x" : "y");

/** The minimum pixels per window at which every number fits. */
export function numberedScale({ width, height }: Size): number {
  return height === 1 ? 2 + 7 * String(width - 1).length : 14;
}

export function isEachNumbered({ camera, building }: Projection): boolean {
  return camera.scale >= numberedScale(building);
}

/** The point `offset` pixels outside the wall: below a row or left of a column if positive. */
export function outsideWall(projection: Projection, window: Point, offset: number): Point {
  const { x, y } = projection.toScreen(window);
  const { left, top, right, bottom } = projection.walls;
  return axisOf(projection.building) === "x"
    ? { x, y: (offset > 0 ? bottom : top) + offset }
    : { x: (offset > 0 ? left : right) - offset * 1.3, y };
}

/** Draws each window's number, unless a figure covers it. Returns the numbers that were drawn. */
function numberWindows(pen: Pen, scene: Scene): number[] {
  const { projection, palette } = pen;
  const axis = axisOf(scene.game);
  const [first, last] = projection.visibleWindows();
  const runs = scene.runs(scene.step, first.x, last.x);
  const isLit = ({ x, y }: Point): boolean =>
    runs.some(
      (column, n) =>
        n % 3 === 0 && column === x && (runs[n + 1] ?? 0) <= y && y <= (runs[n + 2] ?? 0),
    );
  const fitting = (projection.scaleX * 0.85 - 2) / (0.62 * String(last[axis]).length);
  const size = Math.min(16, fitting, projection.scaleY * 0.75);
  const onLit = scene.layers.has("area") && !palette.isPaper ? palette.wall : palette.ink;
  const written = [];
  for (let number = first[axis]; number <= last[axis]; number++) {
    const window = { ...first, [axis]: number };
    const at = projection.toScreen(window);
    if (!pen.claim(boxAt(at, size * 0.3 * String(number).length, size * 0.4))) continue;
    pen.text(String(number), at, isLit(window) ? onLit : palette.ink, size);
    written.push(number);
  }
  return written;
}

/**
 * Draws the window numbers that fit. The numbers of the first figure and of the search area's ends
 * are always drawn, outside the wall if necessary.
 */
export function drawNumbers(pen: Pen, scene: Scene, figures: Point[]): void {
  const { projection, palette } = pen;
  const axis = axisOf(scene.game);
  const shown = new Set(isEachNumbered(projection) ? numberWindows(pen, scene) : []);
  const { left, top, right, bottom } = boxAround(scene.outline(scene.step));
  const ends = [
    { x: left, y: top },
    { x: right, y: bottom },
  ];
  for (const window of [...figures.slice(0, 1), ...ends, ...(shown.size ? figures : [])]) {
    const number = window[axis];
    if (shown.has(number)) continue;
    shown.add(number);
    const colour = ends.includes(window) && !palette.isPaper ? palette.lit : palette.ink;
    const wanted = outsideWall(projection, window, 21);
    const other = axis === "x" ? "y" : "x";
    const order = number - (figures[0]?.[axis] ?? number);
    // Slide along the wall without crossing the first figure's number, or else use a second line.
    const isBeside = drawLabel(pen, String(number), wanted, colour, {
      leadsTo: boxAt(outsideWall(projection, window, 1), 0),
      isValidAt: (at) =>
        Math.abs(at[other] - wanted[other]) < 11 && order * (at[axis] - wanted[axis]) >= 0,
    });
    if (!isBeside) drawLabel(pen, String(number), outsideWall(projection, window, 43), colour);
  }
}
