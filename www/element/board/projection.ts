import type { Point } from "../engine/core";

export interface Size {
  width: number;
  height: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The building coordinates at the middle of the picture, and the pixels per window. */
export interface Camera extends Point {
  scale: number;
  /** How many times wider than high a window is drawn. The shorter side keeps the `scale`. */
  stretch?: number;
}

/** The thickness to which a tower or a strip is stretched, given the picture's size in pixels. */
export const minThickness = (pixels: number): number => Math.min(120, pixels / 3);

/** In pixels. Beyond this, a stretched window no longer looks like a window. */
const MAX_STRETCHED_SCALE = 56;

/** With fewer pixels per window than this, one pane stands for a block of windows. */
export const MIN_PANE_SIZE = 4;

/** In pixels. Two taps at the same target can land this far apart. */
const TOUCH_TOLERANCE = 10;

/** Converts between windows and CSS pixels. Integer coordinates are the centres of windows. */
export class Projection {
  readonly scaleX: number;
  readonly scaleY: number;
  /** The building's walls, in pixels. */
  readonly walls: Box;

  constructor(
    readonly camera: Camera,
    readonly size: Size,
    readonly building: Size,
  ) {
    const { scale, stretch = 1 } = camera;
    const along = (side: keyof Size, times: number): number => {
      const isTower = building[side] < Math.max(building.width, building.height);
      const min = isTower ? minThickness(size[side]) / building[side] : 0;
      return Math.max(scale, Math.min(Math.max(scale * times, min), MAX_STRETCHED_SCALE));
    };
    this.scaleX = along("width", stretch);
    this.scaleY = along("height", 1 / stretch);
    this.walls = this.around({ x: 0, y: 0 }, { x: building.width - 1, y: building.height - 1 });
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.camera.x) * this.scaleX + this.size.width / 2,
      y: (y - this.camera.y) * this.scaleY + this.size.height / 2,
    };
  }

  toBuilding({ x, y }: Point): Point {
    return {
      x: (x - this.size.width / 2) / this.scaleX + this.camera.x,
      y: (y - this.size.height / 2) / this.scaleY + this.camera.y,
    };
  }

  /** The pixels of the windows from `first` to `last`. */
  around(first: Point, last: Point): Box {
    const { x: left, y: top } = this.toScreen({ x: first.x - 0.5, y: first.y - 0.5 });
    const { x: right, y: bottom } = this.toScreen({ x: last.x + 0.5, y: last.y + 0.5 });
    return { left, top, right, bottom };
  }

  /** A window's box in pixels, enlarged if it is too small to see. */
  boxOf(window: Point): Box {
    return boxAt(this.toScreen(window), Math.max(this.scaleX / 2, 6), Math.max(this.scaleY / 2, 6));
  }

  /** The picture's edges, moved inward by `inset` pixels. */
  frame(inset = 0): Box {
    const { width, height } = this.size;
    return { left: inset, top: inset, right: width - inset, bottom: height - inset };
  }

  /** The pixels of the building that are in the picture. */
  visibleWalls(): Box {
    return overlap(this.walls, this.frame());
  }

  /** The top left and the bottom right window in the picture. */
  visibleWindows(): [Point, Point] {
    const { width: x, height: y } = this.size;
    return [this.windowNear({ x: 0, y: 0 }), this.windowNear({ x, y })];
  }

  windowAt(pixel: Point): Point | undefined {
    return isIn(this.walls, pixel) ? this.windowNear(pixel) : undefined;
  }

  /** Whether two windows are the same, or too small and close for a finger to tell apart. */
  looksLike(a: Point, b: Point): boolean {
    const isNear = (apart: number, scale: number): boolean =>
      apart === 0 || (scale < MIN_PANE_SIZE && Math.abs(apart) * scale < TOUCH_TOLERANCE);
    return isNear(a.x - b.x, this.scaleX) && isNear(a.y - b.y, this.scaleY);
  }

  /** The building's window at a pixel, or the nearest one. */
  windowNear(pixel: Point): Point {
    const { x, y } = this.toBuilding(pixel);
    return nearestWindow({ x: Math.round(x), y: Math.round(y) }, this.building);
  }
}

export function nearestWindow(point: Point, { width, height }: Size): Point {
  return clampTo({ left: 0, top: 0, right: width - 1, bottom: height - 1 }, point);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function clampTo(box: Box, { x, y }: Point): Point {
  return { x: clamp(x, box.left, box.right), y: clamp(y, box.top, box.bottom) };
}

export function isIn(box: Box, point: Point): boolean {
  return distance(clampTo(box, point), point) === 0;
}

/** The box that reaches `across` and `down` each way from its middle. */
export function boxAt({ x, y }: Point, across: number, down = across): Box {
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export function widened({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function overlap(a: Box, b: Box): Box {
  const { x: left, y: top } = clampTo(b, { x: a.left, y: a.top });
  const { x: right, y: bottom } = clampTo(b, { x: a.right, y: a.bottom });
  return { left, top, right, bottom };
}

export function boxAround(points: readonly Point[]): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** The middle of some windows, and how many columns and rows they span. */
export function extentOf(points: readonly Point[]): Point & Size {
  const { left, top, right, bottom } = boxAround(points);
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return { ...middle, width: right - left + 1, height: bottom - top + 1 };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The spot furthest from every `busy` point, or the first spot with `enough` clearance. */
export function clearestSpot(
  spots: readonly Point[],
  busy: readonly Point[],
  enough = Infinity,
): Point {
  const room = (at: Point): number => Math.min(enough, ...busy.map((other) => distance(at, other)));
  return spots.reduce((best, at) => (room(at) > room(best) ? at : best));
}

/** The point a `fraction` of the way from `a` to `b`. */
export function between(a: Point, b: Point, fraction: number): Point {
  return { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction };
}
