// The windows that an author has marked.

import { drawLabel } from "./labels";
import { outsideWall } from "./numbers";
import { corners, type Pen } from "./pen";
import { isIn, widened } from "./projection";
import type { Scene } from "./scene";

/** A pale frame between two dark ones stands out on lit windows and on dark ones. */
export function drawMarks(pen: Pen, { game, marks = [] }: Scene): void {
  for (const mark of marks) {
    const box = pen.projection.boxOf(mark);
    pen.line(corners(box), { colour: pen.palette.wall, width: 5 });
    pen.line(corners(box), { colour: pen.palette.ink, width: 2.5 });
    if (!game.hasNumbers) pen.taken.push(widened(box, 2));
  }
}

export function labelMarks(pen: Pen, { game, marks = [] }: Scene): void {
  const { projection, palette } = pen;
  for (const { label, ...mark } of marks) {
    const at = projection.toScreen(mark);
    if (!label || !isIn(projection.frame(), at)) continue;
    const box = projection.boxOf(mark);
    const above = { ...at, y: box.top - 18 };
    const wanted = game.hasNumbers ? outsideWall(projection, mark, -28) : above;
    // Truncate the label further until it fits.
    for (let width = projection.size.width - 30; width > 20; width /= 2) {
      if (drawLabel(pen, label, wanted, palette.ink, { isFilled: true, leadsTo: box, width }))
        break;
    }
  }
}
