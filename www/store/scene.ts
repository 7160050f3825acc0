import type { Layer, Scene } from "../board/scene";
import { gameOf, viewOf } from "../engine/core";
import { asksJump } from "./exercise";
import { type GameState, shownStep } from "./game";
import { marksOf } from "./marks";
import { takesMove } from "./moves";

/** The layers that would give an exercise's answer away. */
const SPOILERS: Layer[] = ["belief", "bomb"];

/** What the board draws of a game. The visitor's aim, and its preview, only if they are asked for. */
export function sceneOf(
  game: GameState,
  layers: ReadonlySet<Layer>,
  aim?: "cursor" | "preview",
): Scene {
  const { words, framing } = game;
  const step = shownStep(game);
  const cursor = aim && (game.aim?.to ?? game.grade?.to);
  const isAided = aim === "preview" && game.hasAids && takesMove(game, "play");
  const hasPreview = cursor && (isAided || game.grade);
  const isAsking = asksJump(game);
  return {
    game: viewOf(words),
    step,
    layers: isAsking ? new Set([...layers].filter((layer) => !SPOILERS.includes(layer))) : layers,
    marks: marksOf(game).marks,
    framing,
    isCameraHeld: game.isDragging,
    cursor,
    preview: hasPreview ? gameOf(words).preview(step, cursor.x, cursor.y) : undefined,
    belief: (at) => gameOf(words).belief(at),
    outline: (at) => gameOf(words).outline(Math.max(at, 0)),
    runs: (...args) => gameOf(words).runs(...args),
  };
}
