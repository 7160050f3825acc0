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
    belief: (step) => gameOf(words).belief(step),
    outline: (step) => gameOf(words).outline(Math.max(step, 0)),
    runs: (...args) => gameOf(words).runs(...args),
  };
}
