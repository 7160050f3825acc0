// The hint that was given, and the cut that a jump would make.

import type { Point, Preview } from "../engine/core";
import * as wording from "../wording/element";
import { minimapBox } from "./minimap";
import { corners, type Pen, type Stroke, visiblePart } from "./pen";
import { between, boxAround, distance, roomiest } from "./projection";
import { type Scene, stepOf } from "./scene";

/** A building of at most this many pixels across has no room for labels. */
const THIN = 130;

/** The lines along which the last hint cut, or will. They go under the outline. */
export function drawCut(pen: Pen, scene: Scene): void {
  const { game, step } = scene;
  const stroke = {
    colour: pen.palette.ink,
    width: 1.5,
    alpha: game.variant === "directional" ? 0.35 : 0.8,
  };
  if (hasCut(scene)) drawCutOf(pen, scene, step - 1, stepOf(game, step).knight, stroke);
}

/** Where a jump from a step cuts: along its row and column, or along its bisector. */
function drawCutOf(pen: Pen, { game }: Scene, step: number, to: Point, stroke: Stroke): void {
  const cut = bisector(pen, stepOf(game, step).knight, to);
  if (game.variant === "directional") pen.cross(pen.projection.toScreen(to), stroke);
  else if (cut) {
    drawSides(pen, cut);
    pen.line(cut.ends, stroke);
  }
}

/** What the last hint said: an arrow, or the names of the two sides with the given one filled in. */
export function drawHint(pen: Pen, scene: Scene): void {
  const { game, step } = scene;
  const { knight, hint } = stepOf(game, step);
  const cut = bisector(pen, stepOf(game, step - 1).knight, knight);
  if (hint && game.variant === "directional") drawArrow(pen, knight, hint);
  if (!hasCut(scene) || !cut || game.variant === "directional") return;

  const { left, top, right, bottom } = boxAround(scene.outline(step));
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const busy = [knight, game.bomb ?? knight, middle].map((at) => pen.projection.toScreen(at));
  const map = minimapBox(pen, scene);
  if (map) busy.push(...corners(map));
  const [spot, toWarm] = placeLabels(pen, cut, busy);
  const beside = (side: number): Point => ({
    x: spot.x + side * toWarm.x,
    y: spot.y + side * toWarm.y,
  });
  if (hint === "SAME") {
    pen.label(wording.side(hint), spot, pen.palette.ink, true);
    return;
  }
  pen.label(wording.side("WARMER"), beside(1), pen.palette.warm, hint === "WARMER");
  pen.label(wording.side("COLDER"), beside(-1), pen.palette.cold, hint === "COLDER");
}

/** Whoever hides the bomb sees the cut before the hint, since they must say which side it is on. */
function hasCut({ game, step }: Scene): boolean {
  return stepOf(game, step).hint !== null || (game.mode === "hide" && game.outcome === null);
}

/**
 * The pixel between the two labels, and the way from there to the warm one. They go outside a thin
 * building, and otherwise along the cut, away from what is busy.
 */
function placeLabels(pen: Pen, { ends, angle }: Cut, busy: Point[]): [Point, Point] {
  const { walls } = pen.projection;
  const across = Math.cos(angle);
  const down = Math.sin(angle);
  const isLevel = Math.abs(down) > Math.abs(across);
  const [first, last] = ends;
  if (isLevel && walls.right - walls.left <= THIN) {
    const { y } = first.x > last.x ? first : last;
    // The row numbers stand left of the wall, so the labels go there only if the right is covered.
    return [
      { x: y > pen.covered.bottom + 26 ? walls.right + 46 : walls.left - 72, y: Math.max(y, 27) },
      { x: 0, y: 13 * Math.sign(down) },
    ];
  }
  if (!isLevel && walls.bottom - walls.top <= THIN) {
    const { x } = first.y < last.y ? first : last;
    return [
      { x, y: walls.top - 26 },
      { x: 36 * Math.sign(across), y: 0 },
    ];
  }
  const inset = Math.min(0.5, 52 / distance(...ends));
  const spots = [inset, 0.5, 1 - inset].map((fraction) => between(...ends, fraction));
  const reach = 16 + 26 * Math.abs(across);
  return [roomiest(spots, busy), { x: reach * across, y: reach * down }];
}

export function drawPreview(pen: Pen, scene: Scene, { to, parts }: Preview): void {
  const { palette, projection } = pen;
  const { game, step } = scene;
  drawCutOf(pen, scene, step, to, { colour: palette.accent, width: 3 });

  // The caption has every count. Here a small part's label gives way to a larger one's.
  const taken = [projection.toScreen(to), projection.toScreen(stepOf(game, step).knight)];
  const isFree = (at: Point): boolean =>
    taken.every(({ x, y }) => Math.abs(x - at.x) > 60 || Math.abs(y - at.y) > 22);
  for (const { hint, windows, centre } of parts.toSorted((a, b) => b.windows - a.windows)) {
    const { x, y } = projection.toScreen(centre);
    const at = [0, 26, -26].map((shift) => ({ x, y: y + shift })).find(isFree);
    if (!at) continue;
    taken.push(at);
    const colour =
      hint === "WARMER" ? palette.warm : hint === "COLDER" ? palette.cold : palette.ink;
    pen.label(wording.part(hint, windows), at, colour);
  }
}

interface Cut {
  /** Where it meets the walls or the edge of the picture. */
  ends: [Point, Point];
  /** The direction of its warm side. */
  angle: number;
}

function bisector({ projection }: Pen, from: Point, to: Point): Cut | undefined {
  const length = distance(from, to);
  if (length === 0) return undefined;
  const middle = between(from, to, 0.5);
  const reach = (projection.building.width + projection.building.height) / length;
  const along = (fraction: number): Point =>
    projection.toScreen({
      x: middle.x - (to.y - from.y) * fraction,
      y: middle.y + (to.x - from.x) * fraction,
    });
  const ends = visiblePart(along(-reach), along(reach), projection.visibleWalls());
  return (
    ends && {
      ends,
      angle: Math.atan2((to.y - from.y) / projection.scaleY, (to.x - from.x) / projection.scaleX),
    }
  );
}

/** The warm side glows and the cold side is hatched, so that they differ by more than colour. */
function drawSides(pen: Pen, { ends, angle }: Cut): void {
  const { context, palette } = pen;
  const { left, top, right, bottom } = pen.projection.visibleWalls();
  const half = distance(...ends) / 2 + 60;
  pen.faded(1, () => {
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    pen.placed(between(...ends, 0.5), angle, () => {
      context.fillStyle = palette.warm;
      pen.faded(0.3, () => {
        for (const depth of [4, 7, 11]) context.fillRect(0, -half, depth, 2 * half);
      });
      context.fillStyle = palette.cold;
      pen.faded(0.85, () => {
        for (let along = -half; along < half; along += 6) context.fillRect(-9, along, 9, 2);
      });
    });
  });
}

function drawArrow(pen: Pen, knight: Point, hint: string): void {
  const sign = (less: string, more: string): number =>
    Number(hint.includes(more)) - Number(hint.includes(less));
  pen.placed(pen.projection.toScreen(knight), Math.atan2(sign("U", "D"), sign("L", "R")), () => {
    pen.shape("M16-5.5h22V-14l20 14-20 14V5.5H16z", pen.palette.wall);
    pen.shape("M16-3.5h24V-10l14.5 10L40 10V3.5H16z", pen.palette.warm);
  });
}
