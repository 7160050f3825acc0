import type { Point } from "../engine/core";
import type { Palette } from "./palette";
import { type Box, between, clampTo, type Projection } from "./projection";

export interface Stroke {
  colour: string;
  width: number;
  alpha?: number;
  dash?: number[];
}

/** A canvas with its projection, its palette and the drawing primitives that every layer uses. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  /** Areas closed to text. The top left corner is reserved for the pointed window's coordinates. */
  readonly taken: Box[] = [{ left: 0, top: 0, right: 84, bottom: 31 }];
  /** How far down the buttons in the top right corner reach. */
  covered = 0;

  /** Resizes the canvas to `size`, which defaults to the projection's size. */
  constructor(
    canvas: HTMLCanvasElement,
    readonly projection: Projection,
    readonly palette: Palette,
    /** Device pixels to a CSS pixel. */
    readonly ratio: number,
    size = projection.size,
  ) {
    const width = Math.round(size.width * ratio);
    const height = Math.round(size.height * ratio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.context.setTransform(ratio, 0, 0, ratio, 0, 0);
  }

  /** Keeps text and the minimap out from under the buttons. */
  avoid(buttons: Box): void {
    this.taken.push(buttons);
    this.covered = buttons.bottom;
  }

  /** Reserves a box for text. Returns false if the box is occupied or out of the picture. */
  claim(box: Box): boolean {
    const { left, top, right, bottom } = box;
    const { width, height } = this.projection.size;
    const isFree =
      Math.min(left, top, width - right, height - bottom) >= 0 &&
      this.taken.every(
        (other) =>
          left >= other.right || right <= other.left || top >= other.bottom || bottom <= other.top,
      );
    if (isFree) this.taken.push(box);
    return isFree;
  }

  /** Draws at a fraction of the current opacity, then restores the context. */
  faded(alpha: number, draw: () => void): void {
    if (alpha <= 0) return;
    this.context.save();
    this.context.globalAlpha *= alpha;
    draw();
    this.context.restore();
  }

  /** Draws with the origin at a point, turned by an angle. */
  placed(at: Point, angle: number, draw: () => void): void {
    this.faded(1, () => {
      this.context.translate(at.x, at.y);
      this.context.rotate(angle);
      draw();
    });
  }

  /** The nearest edge between device pixels. */
  snap(pixel: number): number {
    return Math.round(pixel * this.ratio) / this.ratio;
  }

  /** Fills the visible part of a box, which may be millions of pixels wide. */
  fillBox(box: Box, fill: string | CanvasPattern | CanvasGradient): void {
    const frame = this.projection.frame();
    const from = clampTo(frame, { x: this.snap(box.left), y: this.snap(box.top) });
    const to = clampTo(frame, { x: this.snap(box.right), y: this.snap(box.bottom) });
    this.context.fillStyle = fill;
    this.context.fillRect(from.x, from.y, to.x - from.x, to.y - from.y);
  }

  /** Fills a polygon with the context's current fill style. */
  fillPolygon(points: readonly Point[]): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    this.context.closePath();
    this.context.fill();
  }

  /** A line through points, on a dark casing so that it shows over lit windows too. */
  line(points: readonly Point[], { colour, width, alpha = 1, dash = [] }: Stroke): void {
    const { context } = this;
    this.faded(alpha, () => {
      context.beginPath();
      points.forEach((to, index) => {
        const part = visiblePart(points[index - 1] ?? to, to, this.projection.frame(-8));
        if (!part || index === 0) return;
        context.moveTo(part[0].x, part[0].y);
        context.lineTo(part[1].x, part[1].y);
      });
      context.lineCap = "round";
      this.faded(0.55, () => this.#stroke(this.palette.wall, width + 2.5));
      context.setLineDash(dash);
      this.#stroke(colour, width);
    });
  }

  /** The column and the row of a pixel, across the building and `beyond` its walls. */
  cross({ x, y }: Point, stroke: Stroke, beyond = 0): void {
    const { left, top, right, bottom } = this.projection.walls;
    const column = [top - beyond, bottom + beyond].map((end) => ({ x, y: end }));
    const row = [left - beyond, right + beyond].map((end) => ({ x: end, y }));
    for (const points of [column, row]) this.line(points, stroke);
  }

  /** A closed line through places in the building. */
  outline(places: readonly Point[], stroke: Stroke): void {
    const points = places.map((place) => this.projection.toScreen(place));
    this.line([...points, ...points.slice(0, 1)], stroke);
  }

  disc(at: Point, radius: number, fill?: string, rim?: string, rimWidth = 2): void {
    const { context } = this;
    context.beginPath();
    context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
    this.paint(fill, rim, rimWidth);
  }

  /** Fills and strokes the context's current path. */
  paint(fill: string | undefined, rim: string | undefined, rimWidth: number): void {
    if (fill) {
      this.context.fillStyle = fill;
      this.context.fill();
    }
    if (rim) this.#stroke(rim, rimWidth);
  }

  /** Fills an SVG path. */
  shape(path: string, fill: string): void {
    this.context.fillStyle = fill;
    this.context.fill(new Path2D(path));
  }

  text(
    text: string,
    at: Point,
    colour: string,
    size: number,
    align: CanvasTextAlign = "center",
  ): void {
    const { context } = this;
    this.#setFont(size);
    context.textAlign = align;
    context.fillStyle = colour;
    context.fillText(text, at.x, at.y + size * 0.35);
  }

  measure(text: string, size: number): number {
    this.#setFont(size);
    return this.context.measureText(text).width;
  }

  #setFont(size: number): void {
    this.context.font = `650 ${size}px ${this.palette.font}`;
  }

  #stroke(colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }
}

/**
 * Clips a segment to a box, by the Liang–Barsky algorithm. When zoomed in, a jump can be millions
 * of pixels long, and the canvas would compute every dash.
 */
export function visiblePart(from: Point, to: Point, box: Box): [Point, Point] | undefined {
  let enter = 0;
  let leave = 1;
  for (const [start, end, min, max] of [
    [from.x, to.x, box.left, box.right],
    [from.y, to.y, box.top, box.bottom],
  ] as const) {
    if (start === end) {
      if (start < min || start > max) return undefined;
      continue;
    }
    const fractions = [(min - start) / (end - start), (max - start) / (end - start)];
    enter = Math.max(enter, Math.min(...fractions));
    leave = Math.min(leave, Math.max(...fractions));
  }
  return enter <= leave ? [between(from, to, enter), between(from, to, leave)] : undefined;
}

export function corners({ left, top, right, bottom }: Box): Point[] {
  const first = { x: left, y: top };
  return [first, { x: right, y: top }, { x: right, y: bottom }, { x: left, y: bottom }, first];
}

/** A deterministic pseudo-random number from 0 to 1, so that frames do not flicker. */
export function pseudoRandom(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}
