import type { Layer, Scene } from "../board/scene";
import { viewOf } from "../engine/core";
import type { Translator } from "../i18n/translator";
import { asksJump } from "./exercise";
import { type GameState, shownStep } from "./game";
import { marksOf } from "./marks";
import { offersAids, takesMove } from "./moves";

/** The layers that would give an exercise's answer away. */
const SPOILERS: Layer[] = ["belief", "bomb"];

/** What the board draws of a game. The visitor's aim, and its preview, only if they are asked for. */
export function sceneOf(
  state: GameState,
  layers: ReadonlySet<Layer>,
  translator: Translator,
  hasAim = false,
): Scene {
  const { game, framing } = state;
  const step = shownStep(state);
  const cursor = hasAim ? (state.aim?.to ?? state.grade?.to) : undefined;
  const isAided = offersAids(state) && takesMove(state, "play");
  const hasPreview = cursor && (isAided || state.grade);
  const isAsking = asksJump(state);
  return {
    game: viewOf(game),
    translator: translator.for(viewOf(game)),
    step,
    layers: isAsking ? new Set([...layers].filter((layer) => !SPOILERS.includes(layer))) : layers,
    marks: marksOf(state).marks,
    framing,
    isCameraHeld: state.isDragging,
    cursor,
    preview: hasPreview ? game.preview(step, cursor.x, cursor.y) : undefined,
    belief: (at) => game.belief(at),
    outline: (at) => game.outline(Math.max(at, 0)),
    runs: (...args) => game.runs(...args),
  };
}
