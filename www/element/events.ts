import type { Point } from "../engine/solver";

/** Another step is on show, or another game. */
export interface KnightStepDetail {
  /** How many jumps are shown. */
  step: number;
  knight: Point;
  /** The hint that he got there, if he got one. */
  hint: string | null;
  /** How many windows are left. */
  windows: number;
}

/** The last step of a game that is over is on show. */
export interface KnightEndDetail {
  outcome: "won" | "outside" | "out-of-turns" | "silent";
  /** How many jumps the game took. */
  step: number;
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
