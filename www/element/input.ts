// Turns pointers and keys on the board into actions.

import type { Board } from "../board/board";
import { isOnFigure } from "../board/figures";
import type { GestureHandlers } from "../board/gestures";
import { nearestWindow } from "../board/projection";
import { stepOf } from "../board/scene";
import { type Point, viewOf } from "../engine/core";
import * as game from "../store/game";
import * as moves from "../store/moves";
import type { Options } from "./options";

/** What the input acts on. */
export interface InputTarget {
  readonly store: game.GameStore;
  readonly options: Options;
  /** The window under the pointer, whose coordinates are on show. */
  pointed: Point | undefined;
}

/** How long the coordinates of a tapped window stay on show, since a finger never leaves. */
const READ_OUT_MS = 2000;

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function gestureHandlers(target: InputTarget, board: Board): GestureHandlers {
  let readOut: ReturnType<typeof setTimeout> | undefined;
  return {
    hover(pixel) {
      const window = pixel && board.projection?.windowAt(pixel);
      const shape = window && moves.takesMove(target.store.state, "play") ? "crosshair" : "";
      board.canvas.style.cursor = pixel && figureAt(target, board, pixel) ? "grab" : shape;
      target.pointed = window;
      if (board.projection) target.store.dispatch(moves.hover, window);
    },
    tap(pixel, isTouch) {
      const { state, dispatch } = target.store;
      const window = board.projection?.windowAt(pixel);
      target.pointed = window;
      clearTimeout(readOut);
      if (isTouch) readOut = setTimeout(() => (target.pointed = undefined), READ_OUT_MS);
      if (!board.projection) return;
      if (viewOf(state.words).mode === "watch" && !target.options.controls.has("transport")) {
        dispatch(game.togglePlaying);
      }
      if (!window) return;
      // A finger cannot hover, so its first tap aims and its second jumps.
      const aimed = state.aim?.to;
      if (!isTouch) dispatch(moves.jump, window);
      else if (aimed && board.projection.looksLike(aimed, window)) dispatch(moves.jumpToAim);
      else dispatch(moves.aimAt, window);
    },
    grab(pixel) {
      const word = figureAt(target, board, pixel);
      return (
        word &&
        ((to) => {
          const window = board.projection?.windowNear(to);
          if (window) target.store.dispatch(game.drag, word, window);
        })
      );
    },
    drop: () => target.store.dispatch(game.drop),
    moveCamera(factor, slide, about) {
      target.pointed = undefined;
      target.store.dispatch(game.setFraming, board.move(factor, slide, about));
    },
  };
}

/** Acts on a key pressed while the board has the focus, and tells whether it meant anything. */
export function pressKey(store: game.GameStore, board: Board, event: KeyboardEvent): boolean {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const { state, dispatch } = store;
  const { projection } = board;
  if (!projection || ctrlKey || metaKey || altKey) return false;
  const view = viewOf(state.words);
  const arrow = ARROWS[key];
  const canJump = moves.takesMove(state, "play");

  if (arrow && canJump) {
    const { x, y } = state.aim?.to ?? stepOf(view, game.shownStep(state)).knight;
    const stride = shiftKey ? Math.max(5, Math.round(40 / projection.camera.scale)) : 1;
    const to = { x: x + arrow.x * stride, y: y + arrow.y * stride };
    dispatch(moves.aimAt, nearestWindow(to, view));
  } else if (arrow && shiftKey) {
    dispatch(game.setFraming, board.move(1, { x: -60 * arrow.x, y: -60 * arrow.y }));
  } else if (arrow?.x) dispatch(game.stepBy, arrow.x);
  else if ((key === "Enter" || key === " ") && canJump) dispatch(moves.jumpToAim);
  else if (key === " ") dispatch(view.mode === "watch" ? game.togglePlaying : game.pause);
  else if (key === "Escape" && state.aim) dispatch(moves.typeAim, "");
  else if (key === "Home" || key === "End") dispatch(game.seek, key === "Home" ? 0 : Infinity);
  else if (key === "Backspace" && moves.canUndo(state)) dispatch(moves.undo);
  else if (/^[-+=]$/.test(key)) dispatch(game.setFraming, board.move(key === "-" ? 0.5 : 2));
  else if (key === "0") dispatch(game.setFraming, board.toggledFraming());
  else return false;
  return true;
}

function figureAt(
  { store, options }: InputTarget,
  { projection }: Board,
  pixel: Point,
): "start" | "bomb" | undefined {
  if (!projection || !options.editable) return undefined;
  const view = viewOf(store.state.words);
  if (view.mode !== "watch" || view.isRecorded) return undefined;
  const bomb = options.layers.has("bomb") && view.bombKind === "fixed" && view.bomb;
  if (bomb && isOnFigure(pixel, projection.toScreen(bomb))) return "bomb";
  return isOnFigure(pixel, projection.toScreen(view.steps[0].knight)) ? "start" : undefined;
}
