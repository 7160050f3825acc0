import { stepOf } from "../board/scene";
import { viewOf, type Words } from "../engine/core";
import type { Point } from "../engine/solver";
import { type GameState, lastStep, shownStep } from "../store/game";
import { isSame } from "../store/store";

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
  /** Whether the reader had a suggestion, took a jump back or let the game be finished. */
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

/** @internal */
export function problemsOf(words: Words): KnightErrorDetail[] {
  const { problems } = viewOf(words);
  return problems.map(({ word, message }) => ({ attribute: word, message: `${word}: ${message}` }));
}

/** @internal Tells the page of each game and step, once. */
export class Announcer {
  #last: { words: Words; step: number } | undefined;

  constructor(readonly target: Element) {}

  /** Returns whether the game is another than the last. */
  announce(game: GameState): boolean {
    const { words } = game;
    const last = this.#last;
    const step = shownStep(game);
    // Taking help changes the words, but nothing that is on show.
    const tookHelp =
      words.helped !== last?.words.helped &&
      isSame(words, { ...last?.words, helped: words.helped });
    const isNew = !last || (words !== last.words && !tookHelp);
    this.#last = { words, step };
    if (!isNew && last.step === step) return false;

    const view = viewOf(game.words);
    const { knight, hint, windows } = stepOf(view, step);
    if (isNew)
      for (const problem of problemsOf(game.words)) emit(this.target, "knight-error", problem);
    emit(this.target, "knight-step", { step, knight: { ...knight }, hint, windows });
    if (view.outcome && step === lastStep(game)) {
      emit(this.target, "knight-end", { outcome: view.outcome, step, helped: view.isHelped });
    }
    return isNew;
  }
}
