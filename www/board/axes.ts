import type { Pen } from "./pen";

/** Column numbers under the building and row numbers to its left, or at the picture's edge. */
export function drawAxes(pen: Pen): void {
  const { projection, palette } = pen;
  const { width, height } = projection.size;
  const first = projection.windowNear({ x: 0, y: 0 });
  const last = projection.windowNear({ x: width, y: height });
  const gutter = 8 + 6 * String(last.y).length;
  const beside = Math.max(projection.walls.left - 10, gutter - 4);
  const below = Math.min(projection.walls.bottom + 17, height - 9);
  pen.faded(0.8, () => {
    if (projection.walls.left < gutter)
      pen.fillBox({ ...projection.frame(), right: gutter }, palette.wall);
    if (projection.walls.bottom > height - 18)
      pen.fillBox({ ...projection.frame(), top: height - 18 }, palette.wall);
  });
  pen.faded(0.75, () => {
    for (const x of ticks(first.x, last.x, 56 / projection.scaleX)) {
      pen.text(String(x), { x: projection.toScreen({ x, y: 0 }).x, y: below }, palette.ink, 10);
    }
    for (const y of ticks(first.y, last.y, 44 / projection.scaleY)) {
      pen.text(
        String(y),
        { x: beside, y: projection.toScreen({ x: 0, y }).y },
        palette.ink,
        10,
        "right",
      );
    }
  });
}

/** Round numbers from `first` to `last`, at least `gap` apart. */
function ticks(first: number, last: number, gap: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(gap, 1)));
  const stride = power * ([1, 2, 5].find((times) => times * power >= gap) ?? 10);
  const start = Math.ceil(first / stride);
  return Array.from(
    { length: Math.floor(last / stride) - start + 1 },
    (_, n) => (start + n) * stride,
  );
}
