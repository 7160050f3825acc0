// Guess the number: a building one window high or wide, whose windows show their coordinates.

import type { Point } from "../engine/core";
import { drawLabel } from "./labels";
import type { Pen } from "./pen";
import { boxAround, boxAt, type Projection, type Size } from "./projection";
import type { Scene } from "./scene";

const axisOf = ({ height }: Size): "x" | "y" => (height === 1 ? "x" : "y");

/** The fewest pixels to a window at which each has room for its number. */
export function numberedScale({ width, height }: Size): number {
  return height === 1 ? 2 + 7 * String(width - 1).length : 14;
}

export function isEachNumbered({ camera, building }: Projection): boolean {
  return camera.scale >= numberedScale(building);
}

/** The pixel some way outside the wall beside a window: under a row or left of a column if positive. */
export function outsideWall(projection: Projection, window: Point, way: number): Point {
  const { x, y } = projection.toScreen(window);
  const { left, top, right, bottom } = projection.walls;
  return axisOf(projection.building) === "x"
    ? { x, y: (way > 0 ? bottom : top) + way }
    : { x: (way > 0 ? left : right) - way * 1.3, y };
}

/** Writes each window's number in it, unless a figure is there, and tells which were written. */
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
 * Each window's number, if they have room. The first figure's and those of the search area's ends
 * always show: outside the wall, if their windows cannot hold them.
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
    // It makes way along the wall, on its own side of the first figure's, or else in a second line.
    const isBeside = drawLabel(pen, String(number), wanted, colour, {
      leadsTo: boxAt(outsideWall(projection, window, 1), 0),
      isTrueAt: (at) =>
        Math.abs(at[other] - wanted[other]) < 11 && order * (at[axis] - wanted[axis]) >= 0,
    });
    if (!isBeside) drawLabel(pen, String(number), outsideWall(projection, window, 43), colour);
  }
}
