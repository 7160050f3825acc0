// The sky, and the shell of the building.

import { type Pen, pseudoRandom } from "./pen";
import { clamp } from "./projection";

export function drawSky(pen: Pen): void {
  const { context, palette, projection } = pen;
  const { width, height } = projection.size;
  const glow = context.createLinearGradient(0, 0, 0, height);
  glow.addColorStop(0, palette.sky);
  glow.addColorStop(1, palette.horizon);
  pen.fillBox(projection.frame(), glow);
  if (palette.isPaper) return;

  for (let star = 1; star < (width * height) / 5000; star++) {
    const at = { x: pseudoRandom(star) * width, y: pseudoRandom(star + 0.3) ** 1.5 * height * 0.8 };
    pen.faded(0.15 + 0.6 * pseudoRandom(star + 0.6), () =>
      pen.disc(at, 0.5 + pseudoRandom(star + 0.9) * 0.6, palette.ink),
    );
  }
  pen.placed({ x: width * 0.07 + 4, y: 22 }, -0.4, () =>
    pen.faded(0.85, () => pen.shape("M3-10a10 10 0 1 0 0 20 12 12 0 0 1 0-20", palette.ink)),
  );

  for (const [alpha, tallest] of [
    [0.3, 0.34],
    [0.55, 0.2],
  ] as const) {
    pen.faded(alpha, () => {
      for (let left = 0, block = alpha; left < width; block++) {
        const right = left + 18 + 34 * pseudoRandom(block);
        const top = height * (1 - tallest * (0.3 + 0.7 * pseudoRandom(block + 0.5)));
        pen.fillBox({ left, top, right, bottom: height }, palette.wall);
        left = right;
      }
    });
  }
}

/** The walls round the windows, the roof and the street. Their size is in pixels at any zoom. */
export function drawShell(pen: Pen): void {
  const { palette, projection } = pen;
  const { left, top, right, bottom } = projection.walls;
  const slab = (out: number, from: number, to: number, fill: string): void =>
    pen.fillBox({ left: left - out, top: from, right: right + out, bottom: to }, fill);

  slab(Infinity, bottom + 6, Infinity, palette.wall);
  slab(Infinity, bottom + 6, bottom + 7, palette.dark);
  slab(6, top - 7, bottom + 6, palette.dark);
  slab(5, top - 7, bottom + 6, palette.wall);
  slab(9, top - 10, top - 6, palette.dark);

  const mast = { x: left + clamp((right - left) * 0.3, 30, 160), y: top - 10 };
  pen.placed(mast, 0, () => {
    pen.shape("M-1 0v-21h2V0zM-26 0v-7h17v7z", palette.dark);
    pen.disc({ x: 0, y: -21 }, 1.6, palette.warm);
  });
}
