// The knight, his trail and the bomb.

import type { Point } from "../engine/core";
import { drawLabel } from "./labels";
import { outsideWall } from "./numbers";
import { corners, type Pen } from "./pen";
import { between, boxAt, clamp, clampTo, distance, isIn } from "./projection";
import { endsHere, type Scene, stepOf } from "./scene";

/** A chess knight in a square of 24. */
const KNIGHT_PATH =
  "M7 20.5h11.5c0-2-.3-3.3-.3-5.5 0-5.8-2.3-9.3-6.5-10L10.6 2.5 9.2 5.2C7.6 6.6 6.2 9.3 4.3 12.2l1.5 2.1 2.3-.8 1-1c1 0 2-.3 2.7-1C11.6 14.8 7.5 16 7 20.5z";

/** Only this many recent jumps are numbered, or a long game would be unreadable. */
const MAX_NUMBERED_JUMPS = 40;

/** In pixels. Slightly larger than a figure, so that a finger can grab one. */
const GRAB_RADIUS = 18;

/** `jumpProgress` runs from 0 to 1 as the knight makes his last jump. */
export function drawTrail(pen: Pen, scene: Scene, jumpProgress: number): void {
  const { projection, palette } = pen;
  const stops = scene.game.steps.slice(0, scene.step).map((at) => projection.toScreen(at.knight));
  const latest = [...stops.slice(-1), knightOnScreen(pen, scene, jumpProgress)];
  pen.line(stops, { colour: palette.ink, width: 1, alpha: 0.3 });
  pen.line(latest, { colour: palette.ink, width: 1.5, dash: [1, 5] });
}

/** Numbers the start and then the latest jumps, wherever there is free space. */
export function numberTrail(pen: Pen, { game, step }: Scene): void {
  const { projection, palette } = pen;
  const numbers = Array.from(
    { length: Math.min(step, MAX_NUMBERED_JUMPS) },
    (_, n) => n && step - n,
  );
  for (const number of numbers) {
    const { knight } = stepOf(game, number);
    const at = projection.toScreen(knight);
    // A jump number would be confused with the window's own number.
    if (game.hasNumbers) pen.disc(outsideWall(projection, knight, -6), 3, palette.accent);
    else if (pen.claim(boxAt(at, 7))) {
      pen.disc(at, 8.5, palette.wall, number === 0 ? palette.ink : palette.accent, 1.5);
      pen.text(String(number), at, palette.ink, 10);
    }
  }
}

/** Reserves the knight's landing spot, so that labels do not move during the jump. */
export function reserveKnightSpace(pen: Pen, scene: Scene): void {
  const at = clampToView(pen, knightOnScreen(pen, scene, 1));
  pen.taken.push(boxAt(at, figureRadius(pen) + (endsHere(scene, "won") ? 5 : 0)));
}

export function labelKnight(pen: Pen, scene: Scene): void {
  if (!endsHere(scene, "outside")) return;
  const { x, y } = clampToView(pen, knightOnScreen(pen, scene, 1));
  const above = { x, y: y - figureRadius(pen) - 16 };
  drawLabel(pen, scene.translator.t("label-outside"), above, pen.palette.bomb, { isFilled: true });
}

export function drawKnight(pen: Pen, scene: Scene, jumpProgress: number): void {
  const { palette, context } = pen;
  const real = knightOnScreen(pen, scene, jumpProgress);
  const at = clampToView(pen, real);
  const isAway = at !== real;
  const radius = isAway ? 10 : figureRadius(pen) * (1 + 0.3 * Math.sin(jumpProgress * Math.PI));
  if (isAway) {
    pen.placed(at, Math.atan2(real.y - at.y, real.x - at.x), () =>
      pen.shape("M8-7l11 7-11 7z", palette.ink),
    );
  }
  if (jumpProgress === 1 && endsHere(scene, "won")) {
    pen.faded(0.3, () => pen.disc(at, radius + 13, palette.belief));
    pen.disc(at, radius + 6, palette.wall, palette.belief, 2.5);
  }
  const isOutside = jumpProgress === 1 && endsHere(scene, "outside");
  pen.faded(0.6, () => pen.disc(at, radius + 3, palette.wall));
  pen.disc(at, radius, isOutside ? palette.bomb : palette.accent, palette.ink, 1.5);
  pen.placed(at, 0, () => {
    context.scale(radius / 14.5, radius / 14.5);
    context.translate(-11.8, -12);
    pen.shape(KNIGHT_PATH, palette.ink);
  });
}

export function drawBomb(pen: Pen, bomb: Point): void {
  const { palette, context } = pen;
  const at = pen.projection.toScreen(bomb);
  pen.taken.push(boxAt(at, figureRadius(pen) * 0.85));
  pen.placed(at, 0.7, () => {
    const scale = figureRadius(pen) / 13;
    context.scale(scale, scale);
    const origin = { x: 0, y: 0 };
    pen.faded(0.35, () => pen.disc(origin, 15, palette.bomb));
    pen.shape("M-4.5-8v-6h3.3v-4h2.4v4h3.3v6z", palette.bomb);
    pen.disc(origin, 9, palette.wall, palette.bomb, 2.5);
    pen.disc({ x: -4, y: -1 }, 1.6, palette.ink);
    pen.shape("M0-25l1.3 3.7L5-20l-3.7 1.3L0-15l-1.3-3.7L-5-20l3.7-1.3z", palette.ink);
  });
}

/** The window that the visitor aims at. */
export function drawCursor(pen: Pen, cursor: Point): void {
  const { projection, palette } = pen;
  const box = projection.boxOf(cursor);
  pen.faded(0.6, () => pen.fillBox(box, palette.accent));
  pen.line(corners(box), { colour: palette.ink, width: 2 });
}

/** Whether a pixel is on the figure that stands on a window. */
export function isOnFigure(pixel: Point, figure: Point): boolean {
  return distance(pixel, figure) < GRAB_RADIUS;
}

function figureRadius({ projection }: Pen): number {
  const min = projection.size.width < 480 ? 11 : 13;
  return clamp(Math.min(projection.scaleX, projection.scaleY) * 0.46, min, 20);
}

/** Clamps an off-screen position to the picture's edge, below any buttons. */
function clampToView({ projection, covered }: Pen, at: Point): Point {
  return isIn(projection.frame(), at)
    ? at
    : clampTo({ ...projection.frame(22), top: covered + 22 }, at);
}

function knightOnScreen({ projection }: Pen, { game, step }: Scene, jumpProgress: number): Point {
  return projection.toScreen(
    between(stepOf(game, step - 1).knight, stepOf(game, step).knight, jumpProgress),
  );
}
