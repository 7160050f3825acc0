import { drawAxes } from "./axes";
import { drawBelief } from "./belief";
import { drawFacade, grown } from "./facade";
import { drawBomb, drawCursor, drawKnight, drawTrail } from "./figures";
import { drawCut, drawHint, drawPreview } from "./hint";
import { drawMinimap } from "./minimap";
import type { Pen } from "./pen";
import { clamp } from "./projection";
import type { Scene } from "./scene";
import { drawShell, drawSky } from "./scenery";

/**
 * Draws a scene, back to front. As `progress` runs from 0 to 1 the knight makes his last jump, and
 * then its hint takes effect.
 */
export function drawPicture(pen: Pen, scene: Scene, progress = 1): void {
  const { game, step, layers, cursor, preview } = scene;
  const flown = eased(progress * 2);
  const revealed = eased(progress * 2 - 1);
  const outline = (at: number): void => {
    const points = grown(scene.outline(at)).map((corner) => pen.projection.toScreen(corner));
    pen.line([...points, ...points.slice(0, 1)], { colour: pen.palette.lit, width: 2 });
  };

  drawSky(pen);
  drawShell(pen);
  drawFacade(pen, scene, revealed);
  // Two cuts at once would be hard to tell apart.
  const hint = layers.has("hint") && !preview ? revealed : 0;
  pen.faded(hint, () => drawCut(pen, scene));
  if (layers.has("outline")) {
    pen.faded(1 - revealed, () => outline(step - 1));
    pen.faded(revealed, () => outline(step));
  }
  pen.faded(revealed, () => {
    if (layers.has("belief")) drawBelief(pen, scene.belief(step));
  });
  if (layers.has("axes")) drawAxes(pen);
  if (layers.has("trail")) drawTrail(pen, scene, flown);
  pen.faded(hint, () => drawHint(pen, scene));
  const isBombPlaced = game.bombKind === "fixed" || step === game.steps.length - 1;
  if (layers.has("bomb") && game.bomb && isBombPlaced) drawBomb(pen, game.bomb);
  if (preview) drawPreview(pen, scene, preview);
  if (cursor) drawCursor(pen, cursor);
  if (layers.has("knight")) drawKnight(pen, scene, flown);
  drawMinimap(pen, scene);
}

function eased(fraction: number): number {
  const within = clamp(fraction, 0, 1);
  return within * within * (3 - 2 * within);
}
