// Turns pointers and keys on the board into actions.

import type { Board } from "./board/board";
import { isOnFigure } from "./board/figures";
import { ARROWS, type GestureHandlers } from "./board/gestures";
import { nearestWindow } from "./board/projection";
import { stepOf } from "./board/scene";
import { type Point, viewOf } from "./engine/core";
import type { Options } from "./options";
import * as aim from "./store/aim";
import { asksJump } from "./store/exercise";
import * as game from "./store/game";
import * as moves from "./store/moves";

/** How long a tapped window's coordinates stay visible, since touch has no hover to end. */
const TAP_READOUT_MS = 2000;

/** What a pointer acts on, besides the store. */
interface Surface {
  readonly board: Board;
  readonly options: Options;
  pointed: Point | undefined;
}

export function gestureHandlers(element: Surface, store: game.GameStore): GestureHandlers {
  const { board } = element;
  let readOut: ReturnType<typeof setTimeout> | undefined;
  return {
    hover(pixel) {
      const window = pixel && board.projection?.windowAt(pixel);
      const shape = window && aim.takesAim(store.state) ? "crosshair" : "";
      board.canvas.style.cursor = pixel && figureAt(element, store.state, pixel) ? "grab" : shape;
      element.pointed = window;
      if (board.projection) store.dispatch(aim.hover, window);
    },
    tap(pixel, isTouch) {
      const { state, dispatch } = store;
      const window = board.projection?.windowAt(pixel);
      element.pointed = window;
      clearTimeout(readOut);
      if (isTouch) readOut = setTimeout(() => (element.pointed = undefined), TAP_READOUT_MS);
      if (!board.projection) return;
      const isFigure = viewOf(state.game).mode === "watch" && !state.isExercise;
      if (isFigure && !element.options.controls.has("transport")) dispatch(game.togglePlaying);
      if (!window) return;
      const aimed = state.aim?.to;
      if (!isTouch) dispatch(aim.choose, window);
      else if (aimed && board.projection.looksLike(aimed, window)) dispatch(aim.chooseAim);
      else dispatch(aim.tapAim, window);
    },
    grab(pixel) {
      const figure = figureAt(element, store.state, pixel);
      const { projection } = board;
      if (!figure || !projection) return undefined;
      return (to) => store.dispatch(game.drag, figure, projection.windowNear(to));
    },
    drop: () => store.dispatch(game.drop),
    moveCamera(factor, slide, about) {
      element.pointed = undefined;
      store.dispatch(game.setFraming, board.move(factor, slide, about));
    },
  };
}

/** Acts on a key pressed while the board has the focus, and tells whether it meant anything. */
export function pressKey(board: Board, store: game.GameStore, event: KeyboardEvent): boolean {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const { state, dispatch } = store;
  const { projection } = board;
  if (!projection || ctrlKey || metaKey || altKey) return false;
  const view = viewOf(state.game);
  const arrow = ARROWS[key];
  const canAim = aim.takesAim(state);

  if (arrow && canAim) {
    const { x, y } = state.aim?.to ?? state.grade?.to ?? stepOf(view, game.shownStep(state)).knight;
    const stride = shiftKey ? Math.max(5, Math.round(40 / projection.camera.scale)) : 1;
    const to = { x: x + arrow.x * stride, y: y + arrow.y * stride };
    dispatch(aim.aimAt, nearestWindow(to, view));
  } else if (arrow && shiftKey) {
    dispatch(game.setFraming, board.move(1, { x: -60 * arrow.x, y: -60 * arrow.y }));
  } else if (arrow?.x) dispatch(game.stepBy, arrow.x);
  else if ((key === "Enter" || key === " ") && canAim) dispatch(aim.chooseAim);
  else if (key === " ") dispatch(view.mode === "watch" ? game.togglePlaying : game.pause);
  else if (key === "Escape" && state.aim?.text) dispatch(aim.typeAim, "");
  else if (/^(Home|End)$/.test(key) && !asksJump(state))
    dispatch(game.seek, key === "Home" ? 0 : Infinity);
  else if (key === "Backspace" && moves.canUndo(state)) dispatch(moves.undo);
  else if (/^[-+=]$/.test(key)) dispatch(game.setFraming, board.move(key === "-" ? 0.5 : 2));
  else if (key === "0") dispatch(game.setFraming, board.toggledFraming());
  else return false;
  return true;
}

function figureAt(
  { options, board }: Surface,
  state: game.GameState,
  pixel: Point,
): "start" | "bomb" | undefined {
  const { projection } = board;
  if (!projection || !options.editable) return undefined;
  const view = viewOf(state.game);
  if (view.mode !== "watch" || view.isRecorded) return undefined;
  const bomb = options.layers.has("bomb") && view.bombKind === "fixed" && view.bomb;
  if (bomb && isOnFigure(pixel, projection.toScreen(bomb))) return "bomb";
  return isOnFigure(pixel, projection.toScreen(view.steps[0].knight)) ? "start" : undefined;
}
