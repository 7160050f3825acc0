// The knight, his trail and the bomb.

import type { Point } from "../engine/core";
import * as wording from "../wording/element";
import { corners, type Pen } from "./pen";
import { between, clamp, clampTo, distance, isIn } from "./projection";
import { endsHere, type Scene, stepOf } from "./scene";

/** A chess knight in a square of 24. */
const KNIGHT_PATH =
  "M7 20.5h11.5c0-2-.3-3.3-.3-5.5 0-5.8-2.3-9.3-6.5-10L10.6 2.5 9.2 5.2C7.6 6.6 6.2 9.3 4.3 12.2l1.5 2.1 2.3-.8 1-1c1 0 2-.3 2.7-1C11.6 14.8 7.5 16 7 20.5z";

/** Older jumps than these keep their line and lose their number, or a long game would be a heap. */
const NUMBERED = 40;

/** `flown` runs from 0 to 1 as the knight makes his last jump. */
export function drawTrail(pen: Pen, scene: Scene, flown: number): void {
  const { projection, palette } = pen;
  const stops = scene.game.steps
    .slice(0, scene.step)
    .map(({ knight }) => projection.toScreen(knight));
  pen.line(stops, { colour: palette.ink, width: 1, alpha: 0.3 });
  pen.line([...stops.slice(-1), knightOnScreen(pen, scene, flown)], {
    colour: palette.ink,
    width: 1.5,
    dash: [1, 5],
  });
  stops.forEach((at, number) => {
    if ((number > 0 && number < stops.length - NUMBERED) || !isIn(projection.frame(-10), at))
      return;
    pen.disc(at, 8.5, palette.wall, number === 0 ? palette.ink : palette.accent, 1.5);
    pen.text(String(number), at, palette.ink, 10);
  });
}

export function drawKnight(pen: Pen, scene: Scene, flown: number): void {
  const { projection, palette, context } = pen;
  const real = knightOnScreen(pen, scene, flown);
  // Out of the picture, he waits at its edge and points the way.
  const isAway = !isIn(projection.frame(), real);
  const at = isAway ? clampTo(projection.frame(22), real) : real;
  const radius = isAway ? 10 : figureRadius(pen) * (1 + 0.3 * Math.sin(flown * Math.PI));
  if (isAway) {
    pen.placed(at, Math.atan2(real.y - at.y, real.x - at.x), () =>
      pen.shape("M8-7l11 7-11 7z", palette.ink),
    );
  }
  if (flown === 1 && endsHere(scene, "won")) {
    pen.faded(0.3, () => pen.disc(at, radius + 13, palette.belief));
    pen.disc(at, radius + 6, palette.wall, palette.belief, 2.5);
  }
  const isOutside = flown === 1 && endsHere(scene, "outside");
  if (isOutside) pen.label(wording.outside, { x: at.x, y: at.y - radius - 16 }, palette.bomb, true);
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
  pen.placed(pen.projection.toScreen(bomb), 0.7, () => {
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
  const { x, y } = projection.toScreen(cursor);
  const across = Math.max(projection.scaleX / 2, 6);
  const down = Math.max(projection.scaleY / 2, 6);
  const box = { left: x - across, top: y - down, right: x + across, bottom: y + down };
  pen.faded(0.6, () => pen.fillBox(box, palette.accent));
  pen.line(corners(box), { colour: palette.ink, width: 2 });
}

/** Whether a pixel is on the figure that stands on a window. */
export function isOnFigure(pixel: Point, figure: Point): boolean {
  return distance(pixel, figure) < 18;
}

function figureRadius({ projection }: Pen): number {
  const least = projection.size.width < 480 ? 11 : 13;
  return clamp(Math.min(projection.scaleX, projection.scaleY) * 0.46, least, 20);
}

function knightOnScreen({ projection }: Pen, { game, step }: Scene, flown: number): Point {
  return projection.toScreen(
    between(stepOf(game, step - 1).knight, stepOf(game, step).knight, flown),
  );
}
