import { drawAxes, drawGutters, labelStretch } from "./axes";
import { drawBelief, drawBotArea, labelBelief } from "./belief";
import { drawFacade, expandOutline } from "./facade";
import * as figures from "./figures";
import { drawArrow, drawCut, drawPreview, labelHint, labelPreview } from "./hint";
import { drawMarks, labelMarks } from "./marks";
import { drawMinimap } from "./minimap";
import { drawNumbers, isEachNumbered } from "./numbers";
import type { Pen } from "./pen";
import { boxAround, clamp } from "./projection";
import { type Scene, stepOf } from "./scene";
import { drawShell, drawSky } from "./scenery";

/**
 * Draws a scene, back to front. As `progress` runs from 0 to 1 the knight makes his last jump, and
 * then its hint takes effect.
 */
export function drawPicture(pen: Pen, scene: Scene, progress = 1): void {
  const { game, step, layers, cursor, preview } = scene;
  const jumpProgress = smoothstep(progress * 2);
  const hintProgress = smoothstep(progress * 2 - 1);
  // Two cuts at once would be hard to tell apart.
  const hint = layers.has("hint") && !preview ? hintProgress : 0;
  const belief = layers.has("belief") && scene.belief(step);
  const isBombPlaced = game.bombKind === "fixed" || step === game.steps.length - 1;
  const bomb = layers.has("bomb") && isBombPlaced && game.bomb;
  const knight = layers.has("knight") && stepOf(game, step).knight;

  drawSky(pen);
  drawShell(pen);
  drawFacade(pen, scene, hintProgress);
  pen.faded(hint, () => drawCut(pen, scene));
  if (preview) drawPreview(pen, scene, preview);
  pen.faded(1 - hintProgress, () => drawOutline(pen, scene, step - 1));
  pen.faded(hintProgress, () => drawOutline(pen, scene, step));
  if (belief) pen.faded(hintProgress, () => drawBelief(pen, belief));
  if (belief) pen.faded(hintProgress, () => drawBotArea(pen, scene.botArea ?? []));
  if (layers.has("axes") && !game.hasNumbers) drawGutters(pen);
  if (layers.has("trail") && !game.hasNumbers) figures.drawTrail(pen, scene, jumpProgress);
  drawMarks(pen, scene);
  pen.faded(hint, () => drawArrow(pen, scene));
  if (bomb) figures.drawBomb(pen, bomb);
  if (cursor) figures.drawCursor(pen, cursor);
  if (!game.hasNumbers) drawMinimap(pen, scene);

  // Labels take whatever space is still free, so the calls below are in priority order.
  if (knight) figures.reserveKnightSpace(pen, scene);
  if (game.hasNumbers) {
    const occupied = [knight, bomb].filter((window) => !!window);
    drawNumbers(pen, scene, occupied);
    if (layers.has("axes") && !isEachNumbered(pen.projection)) drawAxes(pen, true);
  } else {
    if (cursor) pen.taken.push(pen.projection.boxOf(cursor));
    if (layers.has("axes")) drawAxes(pen);
    if (game.width > 1 && game.height > 1) labelStretch(pen, scene.translator);
  }
  labelMarks(pen, scene);
  pen.faded(hint, () => labelHint(pen, scene));
  if (preview) labelPreview(pen, scene, preview);
  if (knight && jumpProgress === 1) figures.labelKnight(pen, scene);
  if (belief) pen.faded(hintProgress, () => labelBelief(pen, belief, scene.translator));
  if (layers.has("trail")) figures.numberTrail(pen, scene);
  if (knight) figures.drawKnight(pen, scene, jumpProgress);
}

/**
 * A slanted strip cannot be stretched. If it is too thin to see, a bold outline is drawn over the
 * cut, even when the outline layer is off.
 */
function drawOutline(pen: Pen, scene: Scene, step: number): void {
  const { projection, palette } = pen;
  const { game, layers } = scene;
  const outline = expandOutline(scene.outline(step));
  const { left, top, right, bottom } = boxAround(outline.map((at) => projection.toScreen(at)));
  const pixels = stepOf(game, step).windows * projection.scaleX * projection.scaleY;
  const isSliver = layers.has("area") && pixels < 3 * Math.hypot(right - left, bottom - top);
  if (!isSliver && !layers.has("outline")) return;
  pen.outline(outline, { colour: palette.lit, width: isSliver ? 5 : 2 });
}

function smoothstep(fraction: number): number {
  const within = clamp(fraction, 0, 1);
  return within * within * (3 - 2 * within);
}
