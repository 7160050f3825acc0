import type { Belief } from "../engine/game";
import { corners, type Pen } from "./pen";
import { isIn } from "./projection";

/** What the strategy itself believes. Where that is more than the lit windows, it wastes jumps. */
export function drawBelief(pen: Pen, { limits, range, target, marked }: Belief): void {
  const { view, palette } = pen;
  const stroke = { colour: palette.belief, width: 1.5, dash: [5, 5] };
  if (limits) {
    const { left, top, right, bottom } = view.walls;
    for (const { x, y } of [view.toScreen(limits.first), view.toScreen(limits.last)]) {
      pen.line(
        [
          { x, y: top - 8 },
          { x, y: bottom + 8 },
        ],
        stroke,
      );
      pen.line(
        [
          { x: left - 8, y },
          { x: right + 8, y },
        ],
        stroke,
      );
    }
  }
  if (range) {
    const { left, top, right, bottom } = view.around(range.first, range.last);
    pen.line(
      corners({ left: left - 4, top: top - 4, right: right + 4, bottom: bottom + 4 }),
      stroke,
    );
  }
  if (target) {
    const at = view.toScreen(target);
    pen.disc(at, 6, undefined, palette.wall, 5);
    pen.disc(at, 6, undefined, palette.belief, 2);
    if (!isIn(view.walls, at)) {
      pen.label(`aims at ${target.x},${target.y}`, { x: at.x, y: at.y - 28 }, palette.belief);
    }
  }
  if (marked !== null) {
    pen.label(
      `${marked.toLocaleString("en")} marks so far`,
      { x: view.size.width / 2, y: 0 },
      palette.belief,
    );
  }
}
