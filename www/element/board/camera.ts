// The camera's target for a scene, and the animation toward it.

import type { Point } from "../engine/core";
import { numberedScale } from "./numbers";
import {
  between,
  type Camera,
  clamp,
  clampTo,
  extentOf,
  minThickness,
  Projection,
  type Size,
} from "./projection";
import { endsHere, type Framing, type Scene, stepOf } from "./scene";

/** In pixels per window, as are the next three. At this scale the camera need not zoom in. */
const MIN_LEGIBLE_SCALE = 11;
/** The automatic camera zooms no further, so that some context stays visible. */
const MAX_FOLLOW_SCALE = 32;
/** The limit for manual zoom. */
const MAX_SCALE = 96;
/** A thin strip is stretched no further than this. */
const MAX_STRIP_SCALE = 24;

/** How far the camera may zoom out to keep the knight in view. */
const MAX_ZOOM_OUT_FOR_KNIGHT = 2.5;

/** A zoom or stretch by less than this factor is not worth moving the camera. */
const MIN_ZOOM_GAIN = 1.3;

export function wholeBuilding({ width, height }: Size, size: Size, also: Point[] = []): Camera {
  return fit([{ x: 0, y: 0 }, { x: width - 1, y: height - 1 }, ...also], size, 64);
}

export function cameraFor(scene: Scene, size: Size): Camera {
  if (!scene.framing) return followCamera(scene, size);
  const { zoom, ...place } = scene.framing;
  return { ...place, scale: zoom * wholeBuilding(scene.game, size).scale };
}

export function framingOf({ scale, ...place }: Camera, { building, size }: Projection): Framing {
  return { ...place, zoom: scale / wholeBuilding(building, size).scale };
}

/** The camera that follows the search area. Ignores the bomb, so as not to reveal it. */
function followCamera(scene: Scene, size: Size): Camera {
  const { game, step, marks = [] } = scene;
  const whole = wholeBuilding(game, size);
  const { knight } = stepOf(game, step);
  if (endsHere(scene, "outside")) {
    const { width, height } = game;
    const nearby = { left: -width, top: -height, right: 2 * width, bottom: 2 * height };
    return wholeBuilding(game, size, [clampTo(nearby, knight)]);
  }
  const legible = game.hasNumbers ? numberedScale(game) : MIN_LEGIBLE_SCALE;
  if (step === 0 || scene.isWhole || whole.scale >= legible) return whole;

  // Watch mode frames the previous area, to show the last cut. Other modes frame what is left.
  const needed = [...scene.outline(game.mode === "watch" ? step - 1 : step), ...marks];
  const maxScale = Math.max(MAX_FOLLOW_SCALE, legible + 10);
  const close = fit(needed, size, maxScale);
  const wanted = [...needed, knight];
  if (game.mode === "play" && game.variant === "warmer-colder")
    wanted.push(between(knight, close, 2));
  const wide = fit(wanted, size, maxScale);
  // Legible window numbers take priority over showing the knight or the whole building.
  const min = game.hasNumbers && close.scale >= legible ? legible : 0;
  const near = wide.scale >= Math.max(close.scale / MAX_ZOOM_OUT_FOR_KNIGHT, min) ? wide : close;
  const camera = near.scale < whole.scale * MIN_ZOOM_GAIN && !min ? whole : near;
  return withinWalls(stretched(new Projection(camera, size, game), needed, wanted), game, size);
}

/** Stretches the camera across the `needed` points, if they form a strip too thin to read. */
function stretched(projection: Projection, needed: Point[], wanted: Point[]): Camera {
  const { camera, size, scaleX, scaleY } = projection;
  const strip = extentOf(needed);
  const all = extentOf(wanted);
  const isUpright = strip.width * scaleX < strip.height * scaleY;
  const [axis, side, scale] = isUpright
    ? (["x", "width", scaleX] as const)
    : (["y", "height", scaleY] as const);
  const thick = minThickness(size[side]);
  if (scale >= MIN_LEGIBLE_SCALE || strip[side] * scale >= thick / 2) return camera;
  const close = Math.min(thick / strip[side], MAX_STRIP_SCALE);
  const wide = Math.min(close, contentSize(size)[side] / all[side]);
  const [across, middle] = wide * MAX_ZOOM_OUT_FOR_KNIGHT >= close ? [wide, all] : [close, strip];
  if (across < scale * MIN_ZOOM_GAIN) return camera;
  const stretch = (across / camera.scale) ** (isUpright ? 1 : -1);
  return { ...camera, [axis]: middle[axis], stretch };
}

/** Moves the camera by a `fraction` of the remaining distance. */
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

/** Zooms about one pixel and then pans, keeping the building in view. */
export function moved(projection: Projection, factor: number, about: Point, slide: Point): Camera {
  const { camera, size, building } = projection;
  const scale = clamp(camera.scale * factor, wholeBuilding(building, size).scale / 2, MAX_SCALE);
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

function fit(points: readonly Point[], size: Size, maxScale: number): Camera {
  const { x, y, width, height } = extentOf(points);
  const room = contentSize(size);
  return { x, y, scale: Math.min(maxScale, room.width / width, room.height / height) };
}

/** Pans the camera so that no more than a margin of sky is visible. */
function withinWalls(camera: Camera, building: Size, size: Size): Camera {
  const room = contentSize(size);
  const { scaleX, scaleY } = new Projection(camera, size, building);
  const along = (at: number, windows: number, seen: number): number => {
    const reach = Math.min(seen, windows) / 2;
    return clamp(at, reach - 0.5, windows - 0.5 - reach);
  };
  const x = along(camera.x, building.width, room.width / scaleX);
  return { ...camera, x, y: along(camera.y, building.height, room.height / scaleY) };
}

/** The picture's size without the margins for the roof, the street and the axes. */
function contentSize({ width, height }: Size): Size {
  const beside = clamp(Math.min(width, height) * 0.09, 28, 46);
  const above = Math.min(clamp(height / 8, 36, 46), height / 5);
  return { width: Math.max(width - 2 * beside - 8, 1), height: Math.max(height - 2 * above, 1) };
}
