// Pointer input on the board. A plain wheel or swipe scrolls the page instead.

import type { Point } from "../engine/core";
import type { Board } from "./board";
import { between, distance } from "./projection";

/** Gesture callbacks. Positions are in board pixels. */
export interface GestureHandlers {
  /** A mouse or pen is over this pixel, or has left. */
  hover(pixel: Point | undefined): void;
  tap(pixel: Point, isTouch: boolean): void;
  /** Returns a drag handler if something at this pixel can be dragged. */
  grab(pixel: Point): ((to: Point) => void) | undefined;
  drop(): void;
  moveCamera(factor: number, slide: Point, about: Point): void;
}

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A press that moves further than this many pixels is a drag rather than a tap. */
const TAP_SLOP = 6;

export function listenToGestures(board: Board, handlers: GestureHandlers): void {
  const { canvas } = board;
  const pointers = new Map<number, Point>();
  let pressedAt: Point | undefined;
  /** Whether the last pointer to lift was a finger that tapped. */
  let wasTapped = false;
  let drag: ((to: Point) => void) | undefined;
  const pixelOf = (event: MouseEvent): Point => ({
    x: event.offsetX / board.scale,
    y: event.offsetY / board.scale,
  });
  const move = (factor: number, from: Point, to: Point): void =>
    handlers.moveCamera(factor, { x: to.x - from.x, y: to.y - from.y }, from);

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const pixel = pixelOf(event);
    pointers.set(event.pointerId, pixel);
    pressedAt = pointers.size === 1 ? pixel : undefined;
    if (drag) handlers.drop();
    drag = pressedAt && handlers.grab(pixel);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = pixelOf(event);
    if (!from) return handlers.hover(to);
    if (pressedAt && distance(pressedAt, to) < TAP_SLOP) return;
    pressedAt = undefined;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((pixel) => pixel !== to);
    if (other) {
      const factor = (distance(to, other) || 1) / (distance(from, other) || 1);
      move(factor, between(from, other, 0.5), between(to, other, 0.5));
    } else if (drag) drag(to);
    else if (event.pointerType !== "touch") move(1, from, to);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      if (drag) handlers.drop();
      drag = undefined;
      const tapped = type === "pointerup" && event.pointerType === "touch" && pressedAt;
      wasTapped = !!tapped;
      if (tapped) handlers.tap(tapped, true);
      if (type === "pointercancel" || event.pointerType === "touch") pressedAt = undefined;
    });
  }

  // The browser follows a tap with a click on whatever is under the finger by then, which may be a
  // control that the tap has just put there. Cancelling that click also cancels its change of focus.
  const cancelClick = (event: TouchEvent): void => {
    if (!wasTapped || !event.cancelable) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true, focusVisible: false });
  };
  canvas.addEventListener("touchend", cancelClick, { passive: false });

  // Only `click` reports the click count, which is needed to ignore the second of a double click.
  canvas.addEventListener("click", ({ detail }) => {
    if (pressedAt && detail < 2) handlers.tap(pressedAt, false);
    pressedAt = undefined;
  });

  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") handlers.hover(undefined);
  });

  // `touch-action` cannot say "scroll, but not with two fingers or from a figure".
  const keepTouch = (event: TouchEvent): void => {
    if (event.cancelable && (drag || event.touches.length > 1)) event.preventDefault();
  };
  canvas.addEventListener("touchmove", keepTouch, { passive: false });

  const zoom = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const notch = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 30);
    move(Math.exp(-notch / 100), pixelOf(event), pixelOf(event));
  };
  canvas.addEventListener("wheel", zoom, { passive: false });
}
