// The hint that was given, and the cut that a jump would make.

import type { Point, Preview } from "../engine/game";
import { type Pen, type Stroke, visiblePart } from "./pen";
import { between, distance } from "./projection";
import { type Scene, stepOf } from "./scene";

export function drawHint(pen: Pen, { game, step }: Scene): void {
  const { knight, hint } = stepOf(game, step);
  if (!hint) return;
  if (game.variant === "directional") {
    drawCross(pen, knight, { colour: pen.palette.ink, width: 1, alpha: 0.5 });
    drawArrow(pen, knight, hint);
    return;
  }
  const cut = bisector(pen, stepOf(game, step - 1).knight, knight);
  if (!cut) return;
  drawSides(pen, cut);
  pen.line(cut.ends, { colour: pen.palette.ink, width: 1.5 });

  // The labels keep to the end that is further from the knight.
  const at = pen.view.toScreen(knight);
  const [end = at, other = at] = cut.ends.toSorted((a, b) => distance(b, at) - distance(a, at));
  const spot = between(end, other, Math.min(0.5, 44 / distance(end, other)));
  const [across, down] = [Math.cos(cut.angle), Math.sin(cut.angle)];
  const reach = 16 + 26 * Math.abs(across);
  const beside = (side: number): Point => ({
    x: spot.x + side * reach * across,
    y: spot.y + side * reach * down,
  });
  pen.label("warmer", beside(1), pen.palette.warm, hint === "WARMER");
  pen.label("colder", beside(-1), pen.palette.cold, hint === "COLDER");
  if (hint === "SAME") pen.label("same", between(end, other, 0.75), pen.palette.ink, true);
}

export function drawPreview(pen: Pen, { game, step }: Scene, { to, parts }: Preview): void {
  const { palette, view } = pen;
  const stroke = { colour: palette.ink, width: 2, dash: [6, 6] };
  const from = stepOf(game, step).knight;
  if (game.variant === "directional") drawCross(pen, to, stroke);
  else pen.line(bisector(pen, from, to)?.ends ?? [], stroke);

  // The caption has every count. Here a small part's label gives way to a larger one's.
  const taken = [view.toScreen(to)];
  for (const { hint, windows, centre } of parts.toSorted((a, b) => b.windows - a.windows)) {
    const at = view.toScreen(centre);
    if (taken.some(({ x, y }) => Math.abs(x - at.x) < 64 && Math.abs(y - at.y) < 22)) continue;
    taken.push(at);
    const colour =
      hint === "WARMER" ? palette.warm : hint === "COLDER" ? palette.cold : palette.ink;
    const name = game.variant === "directional" ? hint : hint.toLowerCase();
    pen.label(`${name} ${windows.toLocaleString("en")}`, at, colour);
  }
}

interface Cut {
  /** Where it meets the walls or the edge of the picture. */
  ends: [Point, Point];
  /** The direction of its warm side. */
  angle: number;
}

function bisector({ view }: Pen, from: Point, to: Point): Cut | undefined {
  const length = distance(from, to);
  if (length === 0) return undefined;
  const middle = between(from, to, 0.5);
  const reach = (view.building.width + view.building.height) / length;
  const along = (share: number): Point =>
    view.toScreen({ x: middle.x - (to.y - from.y) * share, y: middle.y + (to.x - from.x) * share });
  const ends = visiblePart(along(-reach), along(reach), view.visibleWalls());
  return (
    ends && {
      ends,
      angle: Math.atan2((to.y - from.y) / view.scaleY, (to.x - from.x) / view.scaleX),
    }
  );
}

/** The warm side glows and the cold side is hatched, so that they differ by more than colour. */
function drawSides(pen: Pen, { ends, angle }: Cut): void {
  const { context, palette } = pen;
  const { left, top, right, bottom } = pen.view.visibleWalls();
  const half = distance(...ends) / 2 + 60;
  pen.faded(1, () => {
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    pen.placed(between(...ends, 0.5), angle, () => {
      context.fillStyle = palette.warm;
      pen.faded(0.2, () => {
        for (const depth of [5, 11, 18]) context.fillRect(0, -half, depth, 2 * half);
      });
      context.fillStyle = palette.cold;
      pen.faded(0.75, () => {
        for (let along = -half; along < half; along += 7) context.fillRect(-13, along, 13, 2);
      });
    });
  });
}

/** The row and the column of a window, which is where a directional hint cuts. */
function drawCross(pen: Pen, window: Point, stroke: Stroke): void {
  const { x, y } = pen.view.toScreen(window);
  const { left, top, right, bottom } = pen.view.walls;
  pen.line(
    [
      { x: left, y },
      { x: right, y },
    ],
    stroke,
  );
  pen.line(
    [
      { x, y: top },
      { x, y: bottom },
    ],
    stroke,
  );
}

function drawArrow(pen: Pen, knight: Point, hint: string): void {
  const sign = (less: string, more: string): number =>
    Number(hint.includes(more)) - Number(hint.includes(less));
  pen.placed(pen.view.toScreen(knight), Math.atan2(sign("U", "D"), sign("L", "R")), () => {
    pen.shape("M16-5.5h22V-14l20 14-20 14V5.5H16z", pen.palette.wall);
    pen.shape("M16-3.5h24V-10l14.5 10L40 10V3.5H16z", pen.palette.warm);
  });
}
