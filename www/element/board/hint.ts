// The hint that was given, and the cut that a jump would make.

import type { Point, Preview } from "../engine/core";
import * as wording from "../wording/board";
import { drawLabel } from "./labels";
import { outsideWall } from "./numbers";
import { corners, type Pen, type Stroke, visiblePart } from "./pen";
import { between, boxAt, distance, extentOf, roomiest } from "./projection";
import { type Scene, stepOf } from "./scene";

/** A building of at most this many pixels across has no room for labels. */
const THIN = 130;

/** The lines along which the last hint cut, or will. They go under the outline. */
export function drawCut(pen: Pen, scene: Scene): void {
  const { game, step } = scene;
  const alpha = game.variant === "directional" ? 0.35 : 0.8;
  const stroke = { colour: pen.palette.ink, width: 1.5, alpha };
  if (hasCut(scene)) drawCutOf(pen, scene, step - 1, stepOf(game, step).knight, stroke);
}

export function drawPreview(pen: Pen, scene: Scene, { to }: Preview): void {
  drawCutOf(pen, scene, scene.step, to, { colour: pen.palette.accent, width: 3 });
}

/** Where a jump from a step cuts: along its row and column, or along its bisector. */
function drawCutOf(pen: Pen, { game }: Scene, step: number, to: Point, stroke: Stroke): void {
  const cut = bisector(pen, stepOf(game, step).knight, to);
  if (game.variant === "directional") {
    if (!game.hasNumbers) pen.cross(pen.projection.toScreen(to), stroke);
  } else if (cut) {
    drawSides(pen, cut);
    pen.line(cut.ends, stroke);
  }
}

/** What the last hint said: a word, or the names of the two sides with the given one filled in. */
export function labelHint(pen: Pen, scene: Scene): void {
  const { projection, palette } = pen;
  const { game, step } = scene;
  const { knight, hint } = stepOf(game, step);
  if (game.variant === "directional") {
    if (!hint || !game.hasNumbers) return;
    const { x, y } = outsideWall(projection, knight, -28);
    const way = wayOf(hint);
    const at = { x: x + 30 * way.x, y: y + 12 * way.y };
    drawLabel(pen, wording.hint(game, hint), at, palette.warm, { isFilled: true });
    return;
  }
  const cut = bisector(pen, stepOf(game, step - 1).knight, knight);
  if (!hasCut(scene) || !cut) return;

  const busy = [projection.toScreen(extentOf(scene.outline(step))), ...pen.taken.flatMap(corners)];
  const spot = spotOn(pen, cut, busy);
  const reach = 16 + 26 * Math.abs(Math.cos(cut.angle));
  const toWarm = { x: reach * Math.cos(cut.angle), y: reach * Math.sin(cut.angle) };
  for (const name of hint === "SAME" ? [hint] : ["WARMER", "COLDER"]) {
    const side = name === "SAME" ? 0 : name === "WARMER" ? 1 : -1;
    const at = { x: spot.x + side * toWarm.x, y: spot.y + side * toWarm.y };
    const isTrueAt = ({ x, y }: Point): boolean =>
      side * ((x - spot.x) * toWarm.x + (y - spot.y) * toWarm.y) >= Math.abs(side) * reach;
    const style = { isFilled: hint === name, isTrueAt };
    drawLabel(pen, wording.hint(game, name), at, colourOf(pen, name), style);
  }
}

/** The caption has every count. Here the larger parts have first choice of place. */
export function labelPreview(pen: Pen, { game }: Scene, { parts }: Preview): void {
  const { projection } = pen;
  for (const { hint, windows, centre } of parts.toSorted((a, b) => b.windows - a.windows)) {
    const at = game.hasNumbers ? outsideWall(projection, centre, -28) : projection.toScreen(centre);
    drawLabel(pen, wording.part(game, hint, windows), at, colourOf(pen, hint));
  }
}

function colourOf({ palette }: Pen, hint: string): string {
  return hint === "WARMER" ? palette.warm : hint === "COLDER" ? palette.cold : palette.ink;
}

/** Whoever hides the bomb sees the cut before the hint, since they must say which side it is on. */
function hasCut({ game, step }: Scene): boolean {
  return stepOf(game, step).hint !== null || (game.mode === "hide" && game.outcome === null);
}

/** The pixel of a cut that its labels flank: beyond a thin building, or away from what is busy. */
function spotOn({ projection }: Pen, { ends, angle }: Cut, busy: Point[]): Point {
  const { left, top, right, bottom } = projection.walls;
  const [first, last] = ends;
  const length = distance(first, last) || 1;
  const isLevel = Math.abs(Math.sin(angle)) > Math.abs(Math.cos(angle));
  if ((isLevel ? right - left : bottom - top) <= THIN) {
    // The axes stand on the left and below.
    const beyond = (isLevel ? 46 : 26) / length;
    const isForward = isLevel ? last.x > first.x : last.y < first.y;
    return between(first, last, isForward ? 1 + beyond : -beyond);
  }
  const inset = Math.min(0.5, 52 / length);
  const spots = [inset, 0.5, 1 - inset].map((fraction) => between(first, last, fraction));
  return roomiest(spots, busy);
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
  const [across, down] = [(to.x - from.x) / projection.scaleX, (to.y - from.y) / projection.scaleY];
  return ends && { ends, angle: Math.atan2(down, across) };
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

/** A directional hint. Among numbers it would hide the next ones, and is a word instead. */
export function drawArrow(pen: Pen, { game, step }: Scene): void {
  const { knight, hint } = stepOf(game, step);
  if (!hint || game.variant !== "directional" || game.hasNumbers) return;
  const at = pen.projection.toScreen(knight);
  const { x, y } = wayOf(hint);
  pen.taken.push(boxAt(between(at, { x: at.x + x, y: at.y + y }, 38 / Math.hypot(x, y)), 12));
  pen.placed(at, Math.atan2(y, x), () => {
    pen.shape("M16-5.5h22V-14l20 14-20 14V5.5H16z", pen.palette.wall);
    pen.shape("M16-3.5h24V-10l14.5 10L40 10V3.5H16z", pen.palette.warm);
  });
}

function wayOf(hint: string): Point {
  const sign = (less: string, more: string): number =>
    Number(hint.includes(more)) - Number(hint.includes(less));
  return { x: sign("L", "R"), y: sign("U", "D") };
}
