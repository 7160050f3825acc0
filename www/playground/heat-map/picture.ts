// The heat map on a building, drawn with the board's own scenery.

import { drawAxes } from "../../board/bearings";
import { wholeBuilding } from "../../board/camera";
import { drawCursor } from "../../board/figures";
import type { Palette } from "../../board/palette";
import { Pen } from "../../board/pen";
import { Projection } from "../../board/projection";
import { drawShell, drawSky } from "../../board/scenery";
import type { GameView, Point } from "../../engine/game";

/** Windows this many pixels wide are drawn apart. */
const SEPARATE = 6;

/** As in the legend. It is far darker than the yellow that lost games usually lie beside. */
const LOST = "#e60023";

export interface Picture {
  game: GameView;
  image: ImageData | undefined;
  /** The window that the visitor points at. */
  cursor: Point | undefined;
  palette: Palette;
}

export function projectionOn(canvas: HTMLCanvasElement, game: GameView): Projection {
  const size = { width: canvas.clientWidth, height: canvas.clientHeight };
  return new Projection(wholeBuilding(game, size), size, game);
}

export function draw(canvas: HTMLCanvasElement, { game, image, cursor, palette }: Picture): void {
  const [view, context] = [projectionOn(canvas, game), canvas.getContext("2d")];
  if (!context || view.size.width === 0) return;
  canvas.width = Math.round(view.size.width * devicePixelRatio);
  canvas.height = Math.round(view.size.height * devicePixelRatio);
  context.scale(devicePixelRatio, devicePixelRatio);
  const pen = new Pen(context, view, palette, devicePixelRatio);

  drawSky(pen);
  drawShell(pen);
  if (image) drawHeat(pen, image);
  drawFrames(pen);
  drawAxes(pen);

  const start = view.toScreen(game.steps[0].knight);
  pen.disc(start, 8.5, palette.wall, palette.ink, 1.5);
  pen.text("0", start, palette.ink, 10);
  // A ring, since the board's bomb would cover the colours round it.
  if (game.bomb) {
    const radius = Math.max(8, Math.min(view.scaleX, view.scaleY) * 0.6);
    pen.disc(view.toScreen(game.bomb), radius, undefined, palette.wall, 5);
    pen.disc(view.toScreen(game.bomb), radius, undefined, palette.ink, 2);
  }
  if (cursor) drawCursor(pen, cursor);
}

/** Lost games are holes in the image, and the stripes show through. */
function drawHeat(pen: Pen, image: ImageData): void {
  const { context, view } = pen;
  const [left, top] = [pen.snap(view.walls.left), pen.snap(view.walls.top)];
  const [width, height] = [pen.snap(view.walls.right) - left, pen.snap(view.walls.bottom) - top];
  pen.fillBox(view.walls, context.createPattern(stripes(), "repeat") ?? LOST);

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
  const { walls, scaleX, scaleY, building } = pen.view;
  if (Math.min(scaleX, scaleY) < SEPARATE) return;
  const half = Math.max(Math.min(scaleX, scaleY) / 16, 0.5);
  for (let column = 0; column <= building.width; column++) {
    const x = walls.left + column * scaleX;
    pen.fillBox({ ...walls, left: x - half, right: x + half }, pen.palette.wall);
  }
  for (let row = 0; row <= building.height; row++) {
    const y = walls.top + row * scaleY;
    pen.fillBox({ ...walls, top: y - half, bottom: y + half }, pen.palette.wall);
  }
}
