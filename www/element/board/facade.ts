// The windows. Whole regions are filled and then divided by bars of wall, so the cost grows with
// the picture's size in pixels rather than with the number of windows.

import type { Point } from "../engine/core";
import { type Pen, pseudoRandom } from "./pen";
import { MIN_PANE_SIZE } from "./projection";
import type { Scene } from "./scene";

/** The side of the repeating brightness pattern, in panes. */
const TILE_SIZE = 32;

/** In pixels per window. Glazing bars would clutter smaller windows. */
const MIN_GLAZED_SCALE = 22;

/** `hintProgress` runs from 0 to 1 as the last hint takes effect. */
export function drawFacade(pen: Pen, scene: Scene, hintProgress: number): void {
  const { context, palette, projection } = pen;
  const block = { x: windowsPerPane(projection.scaleX), y: windowsPerPane(projection.scaleY) };
  pen.fillBox(projection.walls, panes(pen, palette.dark, block));
  if (scene.layers.has("area")) {
    const light = (colour: string, step: number): void => {
      context.fillStyle = panes(pen, colour, block);
      fillArea(pen, scene, Math.max(step, 0));
    };
    // The windows that the last hint ruled out fade to an ember, so that its effect can be seen.
    light(palette.ember, scene.step - 1);
    pen.faded(1 - hintProgress, () => light(palette.lit, scene.step - 1));
    light(palette.lit, scene.step);
  }
  drawBars(pen, block, scene.game.hasNumbers);
}

/** Expands an outline through the centres of windows, so that it encloses those windows whole. */
export function expandOutline(outline: readonly Point[]): Point[] {
  // Clockwise from the top left: the corner of a window that faces out from a side.
  const cornerFacing = (from: Point, to: Point): number =>
    to.y < from.y ? (to.x >= from.x ? 0 : 3) : to.x > from.x ? 1 : to.y > from.y ? 2 : 3;
  return outline.flatMap((at, index) => {
    const before = outline.at(index - 1) ?? at;
    const after = outline[(index + 1) % outline.length] ?? at;
    const first = cornerFacing(before, at);
    const turns = outline.length === 1 ? 3 : (cornerFacing(at, after) - first + 4) % 4;
    return Array.from({ length: turns + 1 }, (_, turn) => {
      const corner = (first + turn) % 4;
      return { x: at.x + (corner % 3 ? 0.5 : -0.5), y: at.y + (corner > 1 ? 0.5 : -0.5) };
    });
  });
}

function windowsPerPane(scale: number): number {
  return scale >= MIN_PANE_SIZE ? 1 : 2 ** Math.ceil(Math.log2((1.5 * MIN_PANE_SIZE) / scale));
}

function fillArea(pen: Pen, scene: Scene, step: number): void {
  const { context, projection } = pen;
  if (projection.scaleX < MIN_PANE_SIZE) {
    pen.fillPolygon(expandOutline(scene.outline(step)).map((at) => projection.toScreen(at)));
    return;
  }
  const [first, last] = projection.visibleWindows();
  const runs = scene.runs(step, first.x, last.x);
  for (let index = 0; index < runs.length; index += 3) {
    const [x = 0, top = 0, bottom = 0] = runs.subarray(index, index + 3);
    if (bottom < first.y || top > last.y) continue;
    const [from, to] = [Math.max(top, first.y), Math.min(bottom, last.y)];
    const box = projection.around({ x, y: from }, { x, y: to });
    const [left, upper] = [pen.snap(box.left), pen.snap(box.top)];
    const height = Math.max(pen.snap(box.bottom) - upper, 1);
    context.fillRect(left, upper, pen.snap(box.right) - left, height);
  }
}

/** Numbered windows get thin bars and no glazing bars, to leave room for the numbers. */
function drawBars(pen: Pen, block: Point, hasNumbers: boolean): void {
  const { projection, palette } = pen;
  const walls = projection.visibleWalls();
  const [first, last] = projection.visibleWindows();
  const isGlazed =
    !hasNumbers && Math.min(projection.scaleX, projection.scaleY) >= MIN_GLAZED_SCALE;
  for (const axis of ["x", "y"] as const) {
    const pane = (axis === "x" ? projection.scaleX : projection.scaleY) * block[axis];
    const bar = (at: number, thickness: number): void => {
      const from = pen.snap(at - thickness / 2);
      const to = from + Math.max(pen.snap(thickness), 1 / pen.ratio);
      const box = axis === "x" ? { left: from, right: to } : { top: from, bottom: to };
      pen.fillBox({ ...walls, ...box }, palette.wall);
    };
    const start = first[axis] - (first[axis] % block[axis]);
    pen.faded(block[axis] > 1 ? 0.45 : 1, () => {
      for (let line = start; line <= last[axis] + 1; line += block[axis]) {
        const edge = projection.toScreen({ x: line - 0.5, y: line - 0.5 })[axis];
        bar(edge, Math.min(pane * (hasNumbers ? 0.1 : axis === "x" ? 0.26 : 0.2), 14));
        if (isGlazed && line <= last[axis]) {
          pen.faded(0.4, () => bar(edge + pane * (axis === "x" ? 0.5 : 0.42), 1));
        }
      }
    });
  }
}

const tiles = new Map<string, OffscreenCanvas>();

/** A pattern of one colour whose brightness varies slightly from pane to pane. */
function panes(pen: Pen, colour: string, block: Point): CanvasPattern | string {
  const { context, projection, palette } = pen;
  if (palette.isPaper) return colour;
  const pattern = context.createPattern(tiles.get(colour) ?? makeTile(colour), "repeat");
  const width = projection.scaleX * block.x;
  const height = projection.scaleY * block.y;
  const e = projection.walls.left % (width * TILE_SIZE);
  const f = projection.walls.top % (height * TILE_SIZE);
  pattern?.setTransform({ a: width, d: height, e, f });
  context.imageSmoothingEnabled = false;
  return pattern ?? colour;
}

function makeTile(colour: string): OffscreenCanvas {
  const tile = new OffscreenCanvas(TILE_SIZE, TILE_SIZE);
  const context = tile.getContext("2d");
  if (!context) return tile;
  context.fillStyle = colour;
  context.fillRect(0, 0, TILE_SIZE, TILE_SIZE);
  for (let pane = 0; pane < TILE_SIZE * TILE_SIZE; pane++) {
    context.fillStyle = `rgb(30 8 12 / ${pseudoRandom(pane + 1) ** 2 * 0.17})`;
    context.fillRect(pane % TILE_SIZE, Math.floor(pane / TILE_SIZE), 1, 1);
  }
  tiles.set(colour, tile);
  return tile;
}
