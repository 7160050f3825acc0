import type { Point } from "../solver/solver.js";

/** The displayed step or game has changed. */
export interface KnightStepDetail {
  /** How many jumps are shown. */
  step: number;
  knight: Point;
  /** The hint that the knight got there, if any. */
  hint: string | null;
  /** How many windows are left. */
  windows: number;
  /** The first and last column and row that have any of them. */
  bounds: { left: number; top: number; right: number; bottom: number };
}

/** The reader has picked a jump in an exercise. */
export interface KnightAnswerDetail {
  /** The step that the jump is from. */
  step: number;
  jump: Point;
  /** Whether it is as good as a best jump. */
  correct: boolean;
  /** The most windows that it can leave. */
  windows: number;
  /** The same for a best jump. */
  best: number;
  /** Whether the reader had been shown an answer before they picked this jump. */
  shown: boolean;
}

/** The element is showing the last step of a finished game. */
export interface KnightEndDetail {
  outcome: "won" | "outside" | "out-of-turns" | "silent";
  /** How many jumps the game took. */
  step: number;
  /** Whether the reader had a suggestion, took a jump back, let the game be finished, or had played against this bomb before. */
  helped: boolean;
}

/** Something is wrong, and the element shows the same message. */
export interface KnightErrorDetail {
  message: string;
  /** The attribute at fault, if one is. */
  attribute: string | null;
}

export interface KnightEvents {
  "knight-step": CustomEvent<KnightStepDetail>;
  "knight-end": CustomEvent<KnightEndDetail>;
  "knight-answer": CustomEvent<KnightAnswerDetail>;
  "knight-error": CustomEvent<KnightErrorDetail>;
}

declare global {
  interface GlobalEventHandlersEventMap extends KnightEvents {}
}

/** @internal Events wait until the element's own work is done, so a listener may call back into it. */
export function emit<Type extends keyof KnightEvents>(
  target: Element,
  type: Type,
  detail: KnightEvents[Type]["detail"],
): void {
  queueMicrotask(() =>
    target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
  );
}
