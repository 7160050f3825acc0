// The hint that was given, and the cut that a jump would make.

import type { Point, Preview } from "../engine/core";
import { hintLabel, partLabel } from "./hint-labels";
import { drawLabel } from "./labels";
import { outsideWall } from "./numbers";
import { corners, type Pen, type Stroke, visiblePart } from "./pen";
import { between, boxAt, clearestSpot, distance, extentOf } from "./projection";
import { type Scene, stepOf } from "./scene";

/** In pixels. A building this thin has no room for labels, so they go beside it. */
const MAX_THIN_WIDTH = 130;

/** Draws the last hint's cut, or the pending one. The outline is drawn on top. */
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

/** Labels the last hint: one word, or both sides of the cut with the given side highlighted. */
export function labelHint(pen: Pen, scene: Scene): void {
  const { projection, palette } = pen;
  const { game, step } = scene;
  const { knight, hint } = stepOf(game, step);
  if (game.variant === "directional") {
    if (!hint || !game.hasNumbers) return;
    const { x, y } = outsideWall(projection, knight, -28);
    const direction = directionOf(hint);
    const at = { x: x + 30 * direction.x, y: y + 12 * direction.y };
    drawLabel(pen, hintLabel(scene, hint), at, palette.warm, { isFilled: true });
    return;
  }
  const cut = bisector(pen, stepOf(game, step - 1).knight, knight);
  if (!hasCut(scene) || !cut) return;

  const busy = [projection.toScreen(extentOf(scene.outline(step))), ...pen.taken.flatMap(corners)];
  const spot = labelAnchor(pen, cut, busy);
  const reach = 16 + 26 * Math.abs(Math.cos(cut.angle));
  const toWarm = { x: reach * Math.cos(cut.angle), y: reach * Math.sin(cut.angle) };
  for (const name of hint === "SAME" ? [hint] : ["WARMER", "COLDER"]) {
    const side = name === "SAME" ? 0 : name === "WARMER" ? 1 : -1;
    const at = { x: spot.x + side * toWarm.x, y: spot.y + side * toWarm.y };
    const isValidAt = ({ x, y }: Point): boolean =>
      side * ((x - spot.x) * toWarm.x + (y - spot.y) * toWarm.y) >= Math.abs(side) * reach;
    const style = { isFilled: hint === name, isValidAt };
    drawLabel(pen, hintLabel(scene, name), at, colourOf(pen, name), style);
  }
}

/**
 * Labels the larger parts first. A label that does not fit is dropped, as the caption has every
 * count.
 */
export function labelPreview(pen: Pen, scene: Scene, { parts }: Preview): void {
  const { projection } = pen;
  const { game } = scene;
  for (const { hint, windows, centre } of parts.toSorted((a, b) => b.windows - a.windows)) {
    const at = game.hasNumbers ? outsideWall(projection, centre, -28) : projection.toScreen(centre);
    drawLabel(pen, partLabel(scene, hint, windows), at, colourOf(pen, hint));
  }
}

function colourOf({ palette }: Pen, hint: string): string {
  return hint === "WARMER" ? palette.warm : hint === "COLDER" ? palette.cold : palette.ink;
}

/**
 * Hide mode shows the cut before the hint, because the visitor must say which side the bomb is on.
 */
function hasCut({ game, step }: Scene): boolean {
  return stepOf(game, step).hint !== null || (game.mode === "hide" && game.outcome === null);
}

/** The anchor for a cut's labels: beside a thin building, or away from the `busy` points. */
function labelAnchor({ projection }: Pen, { ends, angle }: Cut, busy: Point[]): Point {
  const { left, top, right, bottom } = projection.walls;
  const [first, last] = ends;
  const length = distance(first, last) || 1;
  const isLevel = Math.abs(Math.sin(angle)) > Math.abs(Math.cos(angle));
  if ((isLevel ? right - left : bottom - top) <= MAX_THIN_WIDTH) {
    // The axes stand on the left and below.
    const beyond = (isLevel ? 46 : 26) / length;
    const isForward = isLevel ? last.x > first.x : last.y < first.y;
    return between(first, last, isForward ? 1 + beyond : -beyond);
  }
  const inset = Math.min(0.5, 52 / length);
  const spots = [inset, 0.5, 1 - inset].map((fraction) => between(first, last, fraction));
  return clearestSpot(spots, busy);
}

interface Cut {
  /** Where the cut meets the walls or the edge of the picture. */
  ends: [Point, Point];
  /** The direction of the warm side. */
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

/**
 * Draws a directional hint. Guess the number uses a word instead, as an arrow would hide numbers.
 */
export function drawArrow(pen: Pen, { game, step }: Scene): void {
  const { knight, hint } = stepOf(game, step);
  if (!hint || game.variant !== "directional" || game.hasNumbers) return;
  const at = pen.projection.toScreen(knight);
  const { x, y } = directionOf(hint);
  pen.taken.push(boxAt(between(at, { x: at.x + x, y: at.y + y }, 38 / Math.hypot(x, y)), 12));
  pen.placed(at, Math.atan2(y, x), () => {
    pen.shape("M16-5.5h22V-14l20 14-20 14V5.5H16z", pen.palette.wall);
    pen.shape("M16-3.5h24V-10l14.5 10L40 10V3.5H16z", pen.palette.warm);
  });
}

function directionOf(hint: string): Point {
  const sign = (less: string, more: string): number =>
    Number(hint.includes(more)) - Number(hint.includes(less));
  return { x: sign("L", "R"), y: sign("U", "D") };
}
