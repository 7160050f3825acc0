// Every label is placed here. It takes the nearest room that nothing else has taken, so whatever is
// drawn first has the better place, and what finds no room is left out.

import type { Point } from "../engine/core";
import * as wording from "../wording/board";
import type { Pen } from "./pen";
import { type Box, boxAt, clampTo } from "./projection";

interface Style {
  /** Filled with its colour, and not only edged with it. */
  isFilled?: boolean;
  /** What it names, to which a line leads. */
  leadsTo?: Box;
  /** Whether it would still be true in another place. */
  isTrueAt?: (at: Point) => boolean;
  size?: number;
  /** The most that its text may take. */
  width?: number;
}

/** The ways that a label may move from where it is wanted, nearest first. */
const SHIFTS = Array.from({ length: 29 * 29 }, (_, n) => ({
  x: 11 * ((n % 29) - 14),
  y: 11 * (Math.floor(n / 29) - 14),
})).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** Text in a pill that is wholly in sight, as near as may be to where it is `wanted`, if it finds room. */
export function drawLabel(
  pen: Pen,
  whole: string,
  wanted: Point,
  colour: string,
  { isFilled, leadsTo, isTrueAt = () => true, size = 12, width }: Style = {},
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
    if (!isTrueAt(at) || !pen.claim(box)) continue;
    if (leadsTo) pen.line([clampTo(leadsTo, at), at], { colour, width: 1 });
    context.beginPath();
    context.roundRect(at.x - across, at.y - down, 2 * across, 2 * down, down);
    pen.paint(isFilled ? colour : palette.wall, isFilled ? palette.wall : colour, 1);
    pen.text(text, at, isFilled ? palette.wall : colour, size);
    return true;
  }
  return false;
}

/** Cuts between whole characters, in any script. */
function shortened(pen: Pen, whole: string, size: number, room: number): string {
  let text = whole;
  if (pen.measure(text, size) <= room) return text;
  for (const { index } of new Intl.Segmenter().segment(whole)) {
    const longer = wording.shortened(whole.slice(0, index));
    if (pen.measure(longer, size) > room) break;
    text = longer;
  }
  return text;
}
