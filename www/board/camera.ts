// Where the camera wants to be, and how it gets there.

import type { Point } from "../engine/core";
import {
  between,
  boxAround,
  type Camera,
  clamp,
  clampTo,
  Projection,
  type Size,
} from "./projection";
import { endsHere, type Framing, type Scene, stepOf } from "./scene";

/** Pixels to a window. The camera stays on the whole building if windows are legible there. */
const LEGIBLE = 11;
const FOLLOWED_TO = 32;
const CLOSEST = 96;

/** How much further back the camera will stand to keep the knight in the picture. */
const KNIGHT_IS_WORTH = 2.5;

export function wholeBuilding({ width, height }: Size, size: Size, also: Point[] = []): Camera {
  return fit([{ x: 0, y: 0 }, { x: width - 1, y: height - 1 }, ...also], size, 64);
}

export function cameraFor(scene: Scene, size: Size): Camera {
  if (!scene.framing) return following(scene, size);
  const { x, y, zoom } = scene.framing;
  return { x, y, scale: zoom * wholeBuilding(scene.game, size).scale };
}

export function framingOf({ x, y, scale }: Camera, { building, size }: Projection): Framing {
  return { x, y, zoom: scale / wholeBuilding(building, size).scale };
}

/** The camera that follows the search area. It never looks at the bomb. */
export function following(scene: Scene, size: Size): Camera {
  const { game, step } = scene;
  const whole = wholeBuilding(game, size);
  const { knight } = stepOf(game, step);
  if (endsHere(scene, "outside")) {
    const { width, height } = game;
    const nearby = { left: -width, top: -height, right: 2 * width, bottom: 2 * height };
    return wholeBuilding(game, size, [clampTo(nearby, knight)]);
  }
  if (step === 0 || whole.scale >= LEGIBLE) return whole;

  // Someone who watches sees the last cut. Someone who takes part needs what is left.
  const outline = scene.outline(game.mode === "watch" ? step - 1 : step);
  const close = fit(outline, size, FOLLOWED_TO);
  const wanted = [...outline, knight];
  if (game.mode === "play" && game.variant === "warmer-colder")
    wanted.push(between(knight, close, 2));
  const wide = fit(wanted, size, FOLLOWED_TO);
  const camera = wide.scale * KNIGHT_IS_WORTH >= close.scale ? wide : close;
  return camera.scale < whole.scale * 1.3 ? whole : withinWalls(camera, game, size);
}

/** One frame's move, which covers a `fraction` of what is left of the way. */
export function approach(from: Camera, to: Camera, fraction: number): Camera {
  const scale = from.scale * (to.scale / from.scale) ** fraction;
  // Panning in step with the width of the picture keeps one point still, as a real zoom does.
  const widening = 1 / to.scale - 1 / from.scale;
  const isZooming = Math.abs(widening * from.scale) > 1e-6;
  return {
    ...between(from, to, isZooming ? (1 / scale - 1 / from.scale) / widening : fraction),
    scale,
  };
}

export function hasArrived(camera: Camera, goal: Camera): boolean {
  const pixelsOff = Math.hypot(camera.x - goal.x, camera.y - goal.y) * goal.scale;
  return pixelsOff < 0.3 && Math.abs(camera.scale / goal.scale - 1) < 0.001;
}

/** Zooms about one pixel, then slides by some pixels. The building cannot be lost from sight. */
export function moved(projection: Projection, factor: number, about: Point, slide: Point): Camera {
  const { camera, size, building } = projection;
  const scale = clamp(camera.scale * factor, wholeBuilding(building, size).scale / 2, CLOSEST);
  const held = projection.toBuilding(about);
  const zoomed = new Projection({ ...camera, scale }, size, building);
  const under = zoomed.toBuilding({ x: about.x + slide.x, y: about.y + slide.y });
  const walls = { left: -1, top: -1, right: building.width, bottom: building.height };
  return {
    ...clampTo(walls, { x: camera.x + held.x - under.x, y: camera.y + held.y - under.y }),
    scale,
  };
}

function fit(points: readonly Point[], size: Size, closest: number): Camera {
  const { left, top, right, bottom } = boxAround(points);
  const room = roomIn(size);
  const scale = Math.min(
    closest,
    room.width / (right - left + 1),
    room.height / (bottom - top + 1),
  );
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}

/** Slides the camera so that it spends no more of the picture on sky than a margin. */
function withinWalls(camera: Camera, building: Size, size: Size): Camera {
  const room = roomIn(size);
  const along = (at: number, windows: number, pixels: number): number => {
    const reach = Math.min(pixels / camera.scale, windows) / 2;
    return clamp(at, reach - 0.5, windows - 0.5 - reach);
  };
  const x = along(camera.x, building.width, room.width);
  return { ...camera, x, y: along(camera.y, building.height, room.height) };
}

/** The picture less its margins, which hold the roof, the street and the axes. */
function roomIn({ width, height }: Size): Size {
  const beside = clamp(Math.min(width, height) * 0.09, 26, 46);
  const above = Math.min(clamp(height / 8, 36, 46), height / 5);
  return { width: Math.max(width - 2 * beside - 8, 1), height: Math.max(height - 2 * above, 1) };
}
