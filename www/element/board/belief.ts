import type { Belief, Point } from "../engine/core";
import type { Translator } from "../i18n/translator";
import { drawLabel } from "./labels";
import { corners, type Pen } from "./pen";
import { boxAt, isIn, widened } from "./projection";

/**
 * Draws the strategy's internal state. Where that covers unlit windows, the strategy wastes jumps.
 */
export function drawBelief(pen: Pen, { limits, range, target }: Belief): void {
  const { projection, palette } = pen;
  const stroke = { colour: palette.belief, width: 1.5, dash: [5, 5] };
  for (const corner of limits ? [limits.first, limits.last] : []) {
    pen.cross(projection.toScreen(corner), stroke, 8);
  }
  if (range) pen.line(corners(widened(projection.around(range.first, range.last), 4)), stroke);
  if (target) {
    const at = projection.toScreen(target);
    pen.disc(at, 6, undefined, palette.wall, 5);
    pen.disc(at, 6, undefined, palette.belief, 2);
    pen.taken.push(boxAt(at, 7));
  }
}

/** Draws the area that a bot's own variables say is left. */
export function drawBotArea(pen: Pen, area: Point[]): void {
  pen.outline(area, { colour: pen.palette.wall, width: 5 });
  pen.outline(area, { colour: pen.palette.belief, width: 2.5, dash: [5, 5] });
}

export function labelBelief(pen: Pen, { target, marked }: Belief, { t }: Translator): void {
  const { projection, palette } = pen;
  const at = target && projection.toScreen(target);
  if (at && !isIn(projection.walls, at)) {
    drawLabel(
      pen,
      t("label-aims-at", { window: target }),
      { x: at.x, y: at.y - 28 },
      palette.belief,
    );
  }
  const topMiddle = { x: projection.size.width / 2, y: 0 };
  if (marked !== null)
    drawLabel(pen, t("label-marked", { count: marked }), topMiddle, palette.belief);
}
