import type { Point } from "../engine/core";
import { cameraFor } from "./camera";
import { expandOutline } from "./facade";
import { corners, type Pen } from "./pen";
import {
  type Box,
  between,
  boxAt,
  clampTo,
  clearestSpot,
  isIn,
  Projection,
  widened,
} from "./projection";
import { type Scene, stepOf } from "./scene";

/** Draws the whole building in a corner, when the picture shows only part of it. */
export function drawMinimap(pen: Pen, scene: Scene): void {
  const { projection, palette, context } = pen;
  const map = minimapBox(pen, scene);
  if (!map) return;
  const { width, height } = scene.game;
  const toMap = ({ x, y }: Point): Point =>
    clampTo(map, {
      x: map.left + ((x + 0.5) / width) * (map.right - map.left),
      y: map.top + ((y + 0.5) / height) * (map.bottom - map.top),
    });

  pen.taken.push(widened(map, 5));
  pen.fillBox(widened(map, 5), palette.wall);
  pen.fillBox(map, palette.dark);
  const outline = scene.outline(scene.step);
  const { knight } = stepOf(scene.game, scene.step);
  context.fillStyle = palette.lit;
  pen.fillPolygon(expandOutline(outline).map(toMap));
  // A sliver has no inside to fill.
  context.strokeStyle = palette.lit;
  context.lineWidth = 1;
  context.stroke();

  const from = toMap(projection.toBuilding({ x: 0, y: 0 }));
  const to = toMap(projection.toBuilding({ x: projection.size.width, y: projection.size.height }));
  const seen = { left: from.x - 2, top: from.y - 2, right: to.x + 2, bottom: to.y + 2 };
  pen.disc(toMap(knight), 2.5, palette.accent);
  pen.line(corners(seen), { colour: palette.ink, width: 1 });
}

/** The minimap's position: a corner with no lit window, far from the knight. */
function minimapBox({ projection: shown, covered }: Pen, scene: Scene): Box | undefined {
  const isWhole = corners(shown.walls).every((corner) => isIn(shown.frame(), corner));
  if (isWhole || !scene.layers.has("minimap")) return undefined;
  const picture = shown.size;
  const { width, height } = scene.game;
  const maxSide = Math.min(84, picture.width / 6);
  const half = (windows: number): number =>
    Math.max((maxSide * windows) / Math.max(width, height), 14) / 2;
  // Use the camera's target, or the minimap would change corners during the animation.
  const projection = new Projection(cameraFor(scene, picture), picture, scene.game);
  const outline = scene.outline(scene.step);
  const { knight } = stepOf(scene.game, scene.step);
  const edges = outline.map((corner, n) => between(corner, outline.at(n - 1) ?? corner, 0.5));
  // Out of the picture, the knight is drawn at its edge.
  const busy = [knight, ...outline, ...edges].map((at) =>
    clampTo(projection.frame(), projection.toScreen(at)),
  );
  // The margins keep the minimap clear of the axes.
  const across = half(width);
  const down = half(height);
  const spots = [picture.width - 11 - across, 44 + across].flatMap((x) =>
    [covered + 11 + down, picture.height - 26 - down].map((y) => ({ x, y })),
  );
  const marks = (scene.marks ?? []).map((mark) => projection.toScreen(mark));
  const free = spots.filter((spot) => {
    const box = widened(boxAt(spot, across, down), 5);
    const hidesMark = marks.some((mark) => isIn(widened(box, 30), mark));
    return !hidesMark && !hidesLitWindow(box, projection, scene);
  });
  if (free.length === 0) return undefined;
  return boxAt(clearestSpot(free, busy, Math.hypot(across, down) + 24), across, down);
}

/** Samples one column of windows every few pixels. */
function hidesLitWindow(box: Box, projection: Projection, scene: Scene): boolean {
  for (let x = box.left; x < box.right + 4; x += 4) {
    const from = projection.toBuilding({ x, y: box.top });
    const to = projection.toBuilding({ x, y: box.bottom });
    const column = Math.round(from.x);
    const runs =
      column >= 0 && column < scene.game.width ? scene.runs(scene.step, column, column) : [];
    for (let at = 0; at < runs.length; at += 3) {
      if ((runs[at + 1] ?? 0) - 0.5 < to.y && (runs[at + 2] ?? 0) + 0.5 > from.y) return true;
    }
  }
  return false;
}
