import type { Layer, Scene } from "../board/scene";
import { gameOf, viewOf } from "../engine/core";
import { type GameState, shownStep } from "./game";

/** What the board draws of a game, the visitor's aim aside. */
export function sceneOf(game: GameState, layers: ReadonlySet<Layer>): Scene {
  const { words, framing } = game;
  return {
    game: viewOf(words),
    step: shownStep(game),
    layers,
    framing,
    isCameraHeld: game.isDragging,
    belief: (step) => gameOf(words).belief(step),
    outline: (step) => gameOf(words).outline(Math.max(step, 0)),
    runs: (...args) => gameOf(words).runs(...args),
  };
}

export function sceneWithAim(
  game: GameState,
  layers: ReadonlySet<Layer>,
  offersAids: boolean,
): Scene {
  const scene = sceneOf(game, layers);
  const to = game.aim?.to;
  const hasPreview = to && game.hasAids && offersAids;
  return {
    ...scene,
    cursor: to,
    preview: hasPreview ? gameOf(game.words).preview(scene.step, to.x, to.y) : undefined,
  };
}
