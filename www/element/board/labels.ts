// Label placement. Each label takes the nearest free space, so earlier labels get better positions,
// and a label that does not fit is dropped.

import type { Point } from "../engine/core";
import type { Pen } from "./pen";
import { type Box, boxAt, clampTo } from "./projection";

interface Style {
  /** Whether to fill the label with its colour, rather than only outline it. */
  isFilled?: boolean;
  /** The labelled object, which gets a leader line. */
  leadsTo?: Box;
  /** Whether the label would still be correct at another position. */
  isValidAt?: (at: Point) => boolean;
  size?: number;
  /** The maximum width of the text. */
  width?: number;
}

/** Offsets to try from the preferred position, nearest first. */
const SHIFTS = Array.from({ length: 29 * 29 }, (_, n) => ({
  x: 11 * ((n % 29) - 14),
  y: 11 * (Math.floor(n / 29) - 14),
})).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** Draws a fully visible label as near to `wanted` as possible. Returns whether it fitted. */
export function drawLabel(
  pen: Pen,
  whole: string,
  wanted: Point,
  colour: string,
  { isFilled, leadsTo, isValidAt = () => true, size = 12, width }: Style = {},
): boolean {
  const { context, palette, projection } = pen;
  const text = shortened(pen, whole, size, width ?? projection.size.width - 30);
  const across = pen.measure(text, size) / 2 + size * 0.6;
  const down = size - 2;
  const { right, bottom } = projection.frame(3);
  const room = { left: 3 + across, top: 3 + down, right: right - across, bottom: bottom - down };
  const near = clampTo(room, wanted);
  for (const { x, y } of SHIFTS) {
    const at = clampTo(room, { x: near.x + x, y: near.y + y });
    const box = boxAt(at, across + 1, down + 1);
    if (!isValidAt(at) || !pen.claim(box)) continue;
    if (leadsTo) pen.line([clampTo(leadsTo, at), at], { colour, width: 1 });
    context.beginPath();
    context.roundRect(at.x - across, at.y - down, 2 * across, 2 * down, down);
    pen.paint(isFilled ? colour : palette.wall, isFilled ? palette.wall : colour, 1);
    pen.text(text, at, isFilled ? palette.wall : colour, size);
    return true;
  }
  return false;
}

/** Truncates text to fit, at a grapheme boundary. */
function shortened(pen: Pen, whole: string, size: number, room: number): string {
  let text = whole;
  if (pen.measure(text, size) <= room) return text;
  for (const { index } of new Intl.Segmenter().segment(whole)) {
    const longer = `${whole.slice(0, index).trimEnd()}…`;
    if (pen.measure(longer, size) > room) break;
    text = longer;
  }
  return text;
}
