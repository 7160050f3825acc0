// What pointers and keys on the board mean for the game.

import type { Board } from "../board/board";
import { isOnFigure } from "../board/figures";
import type { Intents } from "../board/gestures";
import { distance, isIn, nearestWindow } from "../board/projection";
import type { Point } from "../engine/game";
import type { Options } from "./options";
import type { Player } from "./player";
import type { Session } from "./session";

/** What the input acts on. */
export interface Subject {
  board: Board;
  player: Player;
  session(): Session | undefined;
  options(): Options;
  /** Puts the start or the bomb on another window. */
  edit(word: "start" | "bomb", window: Point): void;
  /** Shows the window under the pointer. */
  point(window: Point | undefined): void;
}

/** A second tap within this many pixels of the first confirms it. */
const SAME_SPOT = 10;

/** How long the coordinates of a tapped window stay on show. */
const READ_OUT_MS = 2000;

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function pointerIntents(subject: Subject): Intents {
  const { board } = subject;
  const windowAt = (pixel: Point | undefined): Point | undefined =>
    pixel && board.view && isIn(board.view.walls, pixel) ? board.view.windowNear(pixel) : undefined;
  let readOut: ReturnType<typeof setTimeout> | undefined;

  return {
    hover(pixel) {
      const [session, window] = [subject.session(), windowAt(pixel)];
      const shape = window && session?.canJump ? "crosshair" : "";
      board.canvas.style.cursor = pixel && figureAt(subject, pixel) ? "grab" : shape;
      subject.point(window);
      if (session?.canJump && (window || session.cursor)) session.aim(window);
    },
    tap(pixel, isTouch) {
      const [session, window, { view }] = [subject.session(), windowAt(pixel), board];
      subject.point(window);
      // A finger never leaves, as a mouse does.
      clearTimeout(readOut);
      if (isTouch) readOut = setTimeout(() => subject.point(undefined), READ_OUT_MS);
      if (!subject.options().controls.has("transport") && session?.view.mode === "watch")
        subject.player.toggle();
      if (!session?.canJump || !window || !view) return;
      // A finger cannot hover, so its first tap aims and its second jumps.
      const { cursor } = session;
      if (!isTouch) session.jump(window);
      else if (cursor && distance(view.toScreen(cursor), view.toScreen(window)) < SAME_SPOT)
        session.jump(cursor);
      else session.aim(window);
    },
    grab(pixel) {
      const word = figureAt(subject, pixel);
      if (!word) return undefined;
      return (to) => {
        // The camera holds still, or the building would slide away under the pointer.
        board.move(1);
        if (board.view) subject.edit(word, board.view.windowNear(to));
      };
    },
    cameraMoved: () => subject.point(undefined),
  };
}

/** Acts on a key pressed while the board has the focus, and tells whether it meant anything. */
export function pressKey(
  { board, player, session: current }: Subject,
  { key, shiftKey }: KeyboardEvent,
): boolean {
  const session = current();
  const arrow = ARROWS[key];
  if (!session) return false;
  const aimed = session.cursor ?? session.shown.knight;

  if (arrow && session.canJump) {
    const stride = shiftKey ? Math.max(5, Math.round(40 / (board.view?.camera.scale ?? 1))) : 1;
    const to = nearestWindow(
      { x: aimed.x + arrow.x * stride, y: aimed.y + arrow.y * stride },
      session.view,
    );
    board.reveal(to);
    session.aim(to);
  } else if (arrow && shiftKey) board.move(1, { x: -60 * arrow.x, y: -60 * arrow.y });
  else if (arrow?.x) player.seek(session.step + arrow.x);
  else if ((key === "Enter" || key === " ") && session.cursor) session.jump(aimed);
  else if (key === " ") player.toggle();
  else if (key === "Home" || key === "End") player.seek(key === "Home" ? 0 : Infinity);
  else if (key === "Backspace" && session.view.canUndo) session.undo();
  else if (key === "+" || key === "=" || key === "-") board.move(key === "-" ? 0.5 : 2);
  else if (key === "0") board.toggleFollowing();
  else return false;
  return true;
}

function figureAt(
  { board, session, options }: Subject,
  pixel: Point,
): "start" | "bomb" | undefined {
  const [game, { view }, { editable, layers }] = [session()?.view, board, options()];
  if (!game || !view || !editable || game.mode !== "watch" || game.isRecorded) return undefined;
  const bomb = layers.has("bomb") && game.bombKind === "fixed" && game.bomb;
  if (bomb && isOnFigure(pixel, view.toScreen(bomb))) return "bomb";
  return isOnFigure(pixel, view.toScreen(game.steps[0].knight)) ? "start" : undefined;
}
