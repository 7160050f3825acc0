import type { Layer, Scene } from "../board/scene";
import { gameOf, viewOf } from "../engine/core";
import { type GameState, shownStep } from "./game";

/** What the board draws of a game. The visitor's aim, and its preview, only if they are asked for. */
export function sceneOf(
  game: GameState,
  layers: ReadonlySet<Layer>,
  aim?: "cursor" | "preview",
): Scene {
  const { words, framing } = game;
  const step = shownStep(game);
  const cursor = aim && game.aim?.to;
  const hasPreview = cursor && aim === "preview" && game.hasAids;
  return {
    game: viewOf(words),
    step,
    layers,
    framing,
    isCameraHeld: game.isDragging,
    cursor,
    preview: hasPreview ? gameOf(words).preview(step, cursor.x, cursor.y) : undefined,
    belief: (at) => gameOf(words).belief(at),
    outline: (at) => gameOf(words).outline(Math.max(at, 0)),
    runs: (...args) => gameOf(words).runs(...args),
  };
}
