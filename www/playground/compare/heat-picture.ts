// The heat map on a building, drawn with the board's own scenery.

import { drawAxes } from "../../element/board/axes";
import { drawCursor } from "../../element/board/figures";
import type { Pen } from "../../element/board/pen";
import type { Scene } from "../../element/board/scene";
import { drawShell, drawSky } from "../../element/board/scenery";

/** Windows this many pixels wide are drawn apart. */
const MIN_GRID_SCALE = 6;

/** As in the legend. It is far darker than the yellow that lost games usually lie beside. */
const LOST = "#e60023";

export function drawHeatMap(pen: Pen, { game, cursor }: Scene, image: ImageData | undefined): void {
  const { projection, palette } = pen;
  drawSky(pen);
  drawShell(pen);
  if (image) drawHeat(pen, image);
  drawFrames(pen);
  drawAxes(pen);

  const start = projection.toScreen(game.steps[0].knight);
  pen.disc(start, 8.5, palette.wall, palette.ink, 1.5);
  pen.text("0", start, palette.ink, 10);
  // A ring, since the board's bomb would cover the colours round it.
  if (game.bomb) {
    const radius = Math.max(8, Math.min(projection.scaleX, projection.scaleY) * 0.6);
    pen.disc(projection.toScreen(game.bomb), radius, undefined, palette.wall, 5);
    pen.disc(projection.toScreen(game.bomb), radius, undefined, palette.ink, 2);
  }
  if (cursor) drawCursor(pen, cursor);
}

/** Lost games are holes in the image, and the stripes show through. */
function drawHeat(pen: Pen, image: ImageData): void {
  const { context, projection } = pen;
  const left = pen.snap(projection.walls.left);
  const top = pen.snap(projection.walls.top);
  const width = pen.snap(projection.walls.right) - left;
  const height = pen.snap(projection.walls.bottom) - top;
  pen.fillBox(projection.walls, context.createPattern(stripes(), "repeat") ?? LOST);

  const source = new OffscreenCanvas(image.width, image.height);
  source.getContext("2d")?.putImageData(image, 0, 0);
  // Shrinking without smoothing would skip pixels, and a lone loss with them.
  context.imageSmoothingEnabled =
    width * pen.ratio < image.width || height * pen.ratio < image.height;
  context.drawImage(source, left, top, width, height);
}

function stripes(): OffscreenCanvas {
  const tile = new OffscreenCanvas(6, 6);
  const context = tile.getContext("2d");
  if (context) {
    context.fillStyle = LOST;
    context.fillRect(0, 0, 6, 6);
    context.strokeStyle = "#fff";
    context.lineWidth = 0.8;
    context.stroke(new Path2D("M-3 3l6-6M0 6l6-6M3 9l6-6"));
  }
  return tile;
}

function drawFrames(pen: Pen): void {
  const { walls, scaleX, scaleY, building } = pen.projection;
  if (Math.min(scaleX, scaleY) < MIN_GRID_SCALE) return;
  const half = Math.max(Math.min(scaleX, scaleY) / 16, 0.5);
  for (let line = 0; line <= Math.max(building.width, building.height); line++) {
    const x = Math.min(walls.left + line * scaleX, walls.right);
    const y = Math.min(walls.top + line * scaleY, walls.bottom);
    pen.fillBox({ ...walls, left: x - half, right: x + half }, pen.palette.wall);
    pen.fillBox({ ...walls, top: y - half, bottom: y + half }, pen.palette.wall);
  }
}
