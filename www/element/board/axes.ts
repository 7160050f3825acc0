import type { Point } from "../engine/core";
import type { Translator } from "../i18n/translator";
import { drawLabel } from "./labels";
import type { Pen } from "./pen";
import { boxAt } from "./projection";

/** A smaller difference between the two scales is not noticeable, so it gets no label. */
const MIN_LABELLED_STRETCH = 1.1;

/** Draws backgrounds for the axes along the edges where the building fills the picture. */
export function drawGutters(pen: Pen): void {
  const { projection, palette } = pen;
  const frame = projection.frame();
  const right = gutterOf(pen);
  const top = frame.bottom - 18;
  pen.faded(0.8, () => {
    if (projection.walls.left < right - 3) pen.fillBox({ ...frame, right }, palette.wall);
    if (projection.walls.bottom > top) pen.fillBox({ ...frame, top }, palette.wall);
  });
}

/**
 * Draws column numbers under the building and row numbers to its left, or at the picture's edge.
 * With `hasNumbers`, only the long axis is drawn, with closer ticks.
 */
export function drawAxes(pen: Pen, hasNumbers = false): void {
  const { projection, palette } = pen;
  const { walls, building, size } = projection;
  const [first, last] = projection.visibleWindows();
  const beside = Math.max(walls.left - 10, gutterOf(pen) - 3);
  const below = Math.min(walls.bottom + (hasNumbers ? 21 : 17), size.height - 9);
  const write = (number: number, place: (across: number) => Point): void => {
    const across = pen.measure(String(number), 10) / 2;
    const at = place(across);
    if (pen.claim(boxAt(at, across, 6))) pen.text(String(number), at, palette.ink, 10);
  };
  const gap = hasNumbers ? { x: 7 * String(last.x).length + 5, y: 16 } : { x: 56, y: 44 };
  pen.faded(0.75, () => {
    if (!hasNumbers || building.height === 1) {
      for (const x of ticks(first.x, last.x, gap.x / projection.scaleX))
        write(x, () => ({ x: projection.toScreen({ x, y: 0 }).x, y: below }));
    }
    if (!hasNumbers || building.height > 1) {
      for (const y of ticks(first.y, last.y, gap.y / projection.scaleY))
        write(y, (across) => ({
          x: Math.max(beside - across, across),
          y: projection.toScreen({ x: 0, y }).y,
        }));
    }
  });
}

/** Labels a picture whose axes have different scales, since distances are then misleading. */
export function labelStretch(pen: Pen, { t }: Translator): void {
  const { scaleX, scaleY, size, walls } = pen.projection;
  const times = Math.max(scaleX / scaleY, scaleY / scaleX);
  if (times < MIN_LABELLED_STRETCH) return;
  const text = t("label-stretched", {
    side: scaleX > scaleY ? "width" : "height",
    times: Number(times.toFixed(times < 10 ? 1 : 0)),
  });
  // Beside a tower there is sky. Otherwise only the top margin is sure to be clear of the area.
  const isTower = walls.right - walls.left < size.width / 2;
  const at = isTower ? { x: size.width, y: size.height } : { x: size.width / 2, y: 0 };
  drawLabel(pen, text, at, pen.palette.ink, { size: 10 });
}

function gutterOf(pen: Pen): number {
  return 4 + pen.measure(String(pen.projection.visibleWindows()[1].y), 10);
}

/** Round numbers from `first` to `last`, at least `gap` apart. */
function ticks(first: number, last: number, gap: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(gap, 1)));
  const stride = power * ([1, 2, 5].find((times) => times * power >= gap) ?? 10);
  const start = Math.ceil(first / stride);
  const length = Math.floor(last / stride) - start + 1;
  return Array.from({ length }, (_, n) => (start + n) * stride);
}
