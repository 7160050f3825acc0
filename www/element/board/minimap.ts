import type { Point } from "../engine/core";
import { cameraFor } from "./camera";
import { grown } from "./facade";
import { corners, type Pen } from "./pen";
import {
  type Box,
  between,
  boxAt,
  clampTo,
  isIn,
  Projection,
  roomiest,
  widened,
} from "./projection";
import { type Scene, stepOf } from "./scene";

/** The whole building in a corner, once the picture shows only a part of it. */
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
  pen.fillPolygon(grown(outline).map(toMap));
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

/** Where the minimap is, if it shows: in a corner with no lit window, and far from the knight. */
function minimapBox({ projection: shown, covered }: Pen, scene: Scene): Box | undefined {
  const isWhole = corners(shown.walls).every((corner) => isIn(shown.frame(), corner));
  if (isWhole || !scene.layers.has("minimap")) return undefined;
  const picture = shown.size;
  const { width, height } = scene.game;
  const longest = Math.min(84, picture.width / 6);
  const half = (windows: number): number =>
    Math.max((longest * windows) / Math.max(width, height), 14) / 2;
  // By where the camera is going, or the map would hop about while it moves.
  const projection = new Projection(cameraFor(scene, picture), picture, scene.game);
  const outline = scene.outline(scene.step);
  const { knight } = stepOf(scene.game, scene.step);
  const edges = outline.map((corner, n) => between(corner, outline.at(n - 1) ?? corner, 0.5));
  // Out of the picture, the knight is drawn at its edge.
  const busy = [knight, ...outline, ...edges].map((at) =>
    clampTo(projection.frame(), projection.toScreen(at)),
  );
  // The margins keep it clear of the axes.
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
  return boxAt(roomiest(free, busy, Math.hypot(across, down) + 24), across, down);
}

/** It looks at a column of windows every few pixels. */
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
