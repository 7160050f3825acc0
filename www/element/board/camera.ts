// Where the camera wants to be, and how it gets there.

import type { Point } from "../engine/core";
import { numberedScale } from "./numbers";
import {
  between,
  type Camera,
  clamp,
  clampTo,
  extentOf,
  Projection,
  type Size,
  thinnest,
} from "./projection";
import { endsHere, type Framing, type Scene, stepOf } from "./scene";

/** Pixels to a window. The camera stays on the whole building if windows are legible there. */
const LEGIBLE = 11;
const FOLLOWED_TO = 32;
const CLOSEST = 96;

/** A strip is stretched until its windows have this many pixels, if it is not wide enough before. */
const STRETCHED_TO = 24;

/** How much further back the camera will stand to keep the knight in the picture. */
const KNIGHT_IS_WORTH = 2.5;

export function wholeBuilding({ width, height }: Size, size: Size, also: Point[] = []): Camera {
  return fit([{ x: 0, y: 0 }, { x: width - 1, y: height - 1 }, ...also], size, 64);
}

export function cameraFor(scene: Scene, size: Size): Camera {
  if (!scene.framing) return following(scene, size);
  const { zoom, ...place } = scene.framing;
  return { ...place, scale: zoom * wholeBuilding(scene.game, size).scale };
}

export function framingOf({ scale, ...place }: Camera, { building, size }: Projection): Framing {
  return { ...place, zoom: scale / wholeBuilding(building, size).scale };
}

/** The camera that follows the search area. It never looks at the bomb. */
function following(scene: Scene, size: Size): Camera {
  const { game, step, marks = [] } = scene;
  const whole = wholeBuilding(game, size);
  const { knight } = stepOf(game, step);
  if (endsHere(scene, "outside")) {
    const { width, height } = game;
    const nearby = { left: -width, top: -height, right: 2 * width, bottom: 2 * height };
    return wholeBuilding(game, size, [clampTo(nearby, knight)]);
  }
  const legible = game.hasNumbers ? numberedScale(game) : LEGIBLE;
  if (step === 0 || scene.isWhole || whole.scale >= legible) return whole;

  // Someone who watches sees the last cut. Someone who takes part needs what is left.
  const needed = [...scene.outline(game.mode === "watch" ? step - 1 : step), ...marks];
  const closest = Math.max(FOLLOWED_TO, legible + 10);
  const close = fit(needed, size, closest);
  const wanted = [...needed, knight];
  if (game.mode === "play" && game.variant === "warmer-colder")
    wanted.push(between(knight, close, 2));
  const wide = fit(wanted, size, closest);
  // Neither the knight nor the whole building is worth the windows' numbers.
  const least = game.hasNumbers && close.scale >= legible ? legible : 0;
  const near = wide.scale >= Math.max(close.scale / KNIGHT_IS_WORTH, least) ? wide : close;
  const camera = near.scale < whole.scale * 1.3 && !least ? whole : near;
  return withinWalls(stretched(new Projection(camera, size, game), needed, wanted), game, size);
}

/** The same camera, stretched across what is `needed` if that is a strip too thin to be read. */
function stretched(projection: Projection, needed: Point[], wanted: Point[]): Camera {
  const { camera, size, scaleX, scaleY } = projection;
  const strip = extentOf(needed);
  const all = extentOf(wanted);
  const isUpright = strip.width * scaleX < strip.height * scaleY;
  const [axis, side, scale] = isUpright
    ? (["x", "width", scaleX] as const)
    : (["y", "height", scaleY] as const);
  const thick = thinnest(size[side]);
  if (scale >= LEGIBLE || strip[side] * scale >= thick / 2) return camera;
  const close = Math.min(thick / strip[side], STRETCHED_TO);
  const wide = Math.min(close, roomIn(size)[side] / all[side]);
  const [across, middle] = wide * KNIGHT_IS_WORTH >= close ? [wide, all] : [close, strip];
  if (across < scale * 1.3) return camera;
  const stretch = (across / camera.scale) ** (isUpright ? 1 : -1);
  return { ...camera, [axis]: middle[axis], stretch };
}

/** One frame's move, which covers a `fraction` of what is left of the way. */
export function approach(from: Camera, to: Camera, fraction: number): Camera {
  const [before, after] = [scalesOf(from), scalesOf(to)];
  const along = (axis: "x" | "y"): [number, number] => {
    const zoom = after[axis] / before[axis];
    // Panning in step with the width of the picture keeps one point still, as a real zoom does.
    const panned = Math.abs(zoom - 1) > 1e-6 ? (zoom ** -fraction - 1) / (1 / zoom - 1) : fraction;
    return [between(from, to, panned)[axis], before[axis] * zoom ** fraction];
  };
  const [[x, scaleX], [y, scaleY]] = [along("x"), along("y")];
  return { x, y, scale: Math.min(scaleX, scaleY), stretch: scaleX / scaleY };
}

export function hasArrived(camera: Camera, goal: Camera): boolean {
  const [now, then] = [scalesOf(camera), scalesOf(goal)];
  return (["x", "y"] as const).every(
    (axis) =>
      Math.abs(camera[axis] - goal[axis]) * then[axis] < 0.3 &&
      Math.abs(now[axis] / then[axis] - 1) < 0.001,
  );
}

function scalesOf({ scale, stretch = 1 }: Camera): Point {
  return { x: scale * Math.max(stretch, 1), y: scale / Math.min(stretch, 1) };
}

/** Zooms about one pixel, then slides by some pixels. The building cannot be lost from sight. */
export function moved(projection: Projection, factor: number, about: Point, slide: Point): Camera {
  const { camera, size, building } = projection;
  const scale = clamp(camera.scale * factor, wholeBuilding(building, size).scale / 2, CLOSEST);
  // Once the long side can shrink no more, zooming out undoes the stretch.
  const unused = Math.min((camera.scale * factor) / scale, 1);
  const { stretch: before = 1 } = camera;
  const stretch = clamp(1, before * unused, before / unused);
  const held = projection.toBuilding(about);
  const zoomed = new Projection({ ...camera, scale, stretch }, size, building);
  const under = zoomed.toBuilding({ x: about.x + slide.x, y: about.y + slide.y });
  const walls = { left: -1, top: -1, right: building.width, bottom: building.height };
  const middle = clampTo(walls, { x: camera.x + held.x - under.x, y: camera.y + held.y - under.y });
  return { ...middle, scale, stretch };
}

function fit(points: readonly Point[], size: Size, closest: number): Camera {
  const { x, y, width, height } = extentOf(points);
  const room = roomIn(size);
  return { x, y, scale: Math.min(closest, room.width / width, room.height / height) };
}

/** Slides the camera so that it spends no more of the picture on sky than a margin. */
function withinWalls(camera: Camera, building: Size, size: Size): Camera {
  const room = roomIn(size);
  const { scaleX, scaleY } = new Projection(camera, size, building);
  const along = (at: number, windows: number, seen: number): number => {
    const reach = Math.min(seen, windows) / 2;
    return clamp(at, reach - 0.5, windows - 0.5 - reach);
  };
  const x = along(camera.x, building.width, room.width / scaleX);
  return { ...camera, x, y: along(camera.y, building.height, room.height / scaleY) };
}

/** The picture less its margins, which hold the roof, the street and the axes. */
function roomIn({ width, height }: Size): Size {
  const beside = clamp(Math.min(width, height) * 0.09, 28, 46);
  const above = Math.min(clamp(height / 8, 36, 46), height / 5);
  return { width: Math.max(width - 2 * beside - 8, 1), height: Math.max(height - 2 * above, 1) };
}
