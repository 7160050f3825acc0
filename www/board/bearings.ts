// What tells the visitor where in the building they are: the axes and the minimap.

import type { Point } from "../engine/game";
import { following } from "./camera";
import { grown } from "./facade";
import { corners, type Pen } from "./pen";
import { type Box, between, clampTo, isIn, Projection, roomiest } from "./projection";
import { type Scene, stepOf } from "./scene";

/** Column numbers under the building and row numbers to its left, or at the picture's edge. */
export function drawAxes(pen: Pen): void {
  const { view, palette } = pen;
  const { width, height } = view.size;
  const [first, last] = [view.windowNear({ x: 0, y: 0 }), view.windowNear({ x: width, y: height })];
  const gutter = 8 + 6 * String(last.y).length;
  const [beside, below] = [
    Math.max(view.walls.left - 10, gutter - 4),
    Math.min(view.walls.bottom + 17, height - 9),
  ];
  pen.faded(0.8, () => {
    if (view.walls.left < gutter) pen.fillBox({ ...view.frame(), right: gutter }, palette.wall);
    if (view.walls.bottom > height - 18)
      pen.fillBox({ ...view.frame(), top: height - 18 }, palette.wall);
  });
  pen.faded(0.75, () => {
    for (const x of ticks(first.x, last.x, 56 / view.scaleX)) {
      pen.text(String(x), { x: view.toScreen({ x, y: 0 }).x, y: below }, palette.ink, 10);
    }
    for (const y of ticks(first.y, last.y, 44 / view.scaleY)) {
      pen.text(String(y), { x: beside, y: view.toScreen({ x: 0, y }).y }, palette.ink, 10, "right");
    }
  });
}

/** The whole building in a corner, once the picture shows only a part of it. */
export function drawMinimap(pen: Pen, scene: Scene): void {
  const { view, palette, context } = pen;
  const map = minimapBox(view, scene);
  if (!map) return;
  const { width, height } = scene.game;
  const toMap = ({ x, y }: Point): Point =>
    clampTo(map, {
      x: map.left + ((x + 0.5) / width) * (map.right - map.left),
      y: map.top + ((y + 0.5) / height) * (map.bottom - map.top),
    });

  pen.fillBox(
    { left: map.left - 5, top: map.top - 5, right: map.right + 5, bottom: map.bottom + 5 },
    palette.wall,
  );
  pen.fillBox(map, palette.dark);
  const [outline, { knight }] = [scene.outline(scene.step), stepOf(scene.game, scene.step)];
  context.fillStyle = palette.lit;
  pen.fillPolygon(grown(outline).map(toMap));
  // A sliver has no inside to fill.
  context.strokeStyle = palette.lit;
  context.lineWidth = 1;
  context.stroke();

  const from = toMap(view.toBuilding({ x: 0, y: 0 }));
  const to = toMap(view.toBuilding({ x: view.size.width, y: view.size.height }));
  const seen = { left: from.x - 2, top: from.y - 2, right: to.x + 2, bottom: to.y + 2 };
  pen.disc(toMap(knight), 2.5, palette.accent);
  pen.line(corners(seen), { colour: palette.ink, width: 1 });
}

/** Where the minimap is, if it shows: in the corner that hides least of the area and the knight. */
export function minimapBox(shown: Projection, scene: Scene): Box | undefined {
  const isWhole = corners(shown.walls).every((corner) => isIn(shown.frame(), corner));
  if (isWhole || !scene.layers.has("minimap")) return undefined;
  const [picture, { width, height }] = [shown.size, scene.game];
  const longest = Math.min(84, picture.width / 6);
  const half = (windows: number): number =>
    Math.max((longest * windows) / Math.max(width, height), 14) / 2;
  // By where the camera is going, or the map would hop about while it moves.
  const view = new Projection(following(scene, picture), picture, scene.game);
  const [outline, { knight }] = [scene.outline(scene.step), stepOf(scene.game, scene.step)];
  const edges = outline.map((corner, n) => between(corner, outline.at(n - 1) ?? corner, 0.5));
  const busy = [knight, ...outline, ...edges].map((at) => view.toScreen(at));
  // The margins keep it clear of the buttons above and of the axes.
  const [across, down] = [half(width), half(height)];
  const spots = [picture.width - 11 - across, 44 + across].flatMap((x) =>
    [45 + down, picture.height - 26 - down].map((y) => ({ x, y })),
  );
  const { x, y } = roomiest(spots, busy, Math.hypot(across, down) + 24);
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

/** Round numbers from `first` to `last`, at least `gap` apart. */
function ticks(first: number, last: number, gap: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(gap, 1)));
  const stride = power * ([1, 2, 5].find((times) => times * power >= gap) ?? 10);
  const start = Math.ceil(first / stride);
  return Array.from(
    { length: Math.floor(last / stride) - start + 1 },
    (_, n) => (start + n) * stride,
  );
}
