import type { LitElement } from "lit";
import { explain, type GameView, type Point, type Words } from "../engine/game";
import { emit, type KnightErrorDetail } from "./events";
import { WORDS } from "./options";
import { Session } from "./session";

/** What the element does about its game. */
export interface Reactions {
  /** The step for a new game to open on, unless one was asked for. */
  usualStep(session: Session): number;
  began(session: Session): void;
  /** The visitor has made a move, or taken one back. */
  moved(): void;
}

/**
 * The game that an element's attributes name. It is worked out when it is next needed, so several
 * attributes can change at the cost of one, and the page hears of each change through events.
 */
export class NamedGame {
  /** Whether the core has loaded, and it is this element's turn to use it. */
  canRun = false;

  #session: Session | undefined;
  #isStale = true;
  /** Why there is no game at all. */
  #failure: KnightErrorDetail | undefined;
  /** A step that was asked for before there was a game. */
  #wantedStep: number | undefined;
  #told: { view?: GameView; step?: number } = {};

  constructor(
    readonly host: LitElement,
    readonly reactions: Reactions,
  ) {}

  get session(): Session | undefined {
    if (this.#isStale && this.canRun) {
      const words = WORDS.map((word) => [word, this.host.getAttribute(word) ?? undefined]);
      this.#begin(this.#open(Object.fromEntries(words)));
    }
    return this.#session;
  }

  get step(): number {
    return this.session?.step ?? this.#wantedStep ?? 0;
  }

  set step(step: number) {
    if (this.session) this.session.goTo(step);
    else this.#wantedStep = step;
  }

  get problems(): KnightErrorDetail[] {
    if (this.#failure) return [this.#failure];
    const problems = this.#session?.view.problems ?? [];
    return problems.map(({ word, message }) => ({
      attribute: word,
      message: `${word}: ${message}`,
    }));
  }

  /** A new `step` alone moves through the game, and so keeps what the visitor has played. */
  wordChanged(word: string, text: string | null): void {
    const isStep = word === "step" && /^\d+$/.test(text ?? "") && this.problems.length === 0;
    if (isStep && !this.#isStale) this.#session?.goTo(Number(text));
    else this.#isStale = true;
  }

  /** Replaces every word at once. */
  show(words: Words): void {
    this.#isStale = true;
    for (const word of WORDS) {
      const text = words[word];
      if (text === undefined) this.host.removeAttribute(word);
      else this.host.setAttribute(word, text);
    }
    this.host.requestUpdate();
  }

  /** Puts a dragged figure on a window, if the level allows it there, and stays on the same step. */
  edit(word: "start" | "bomb", { x, y }: Point): void {
    const [before, text] = [this.session, `${x},${y}`];
    if (!before || this.host.getAttribute(word) === text) return;
    const session = this.#open({ ...before.words("level"), [word]: text });
    if (session.view.problems.length > 0) {
      session.release();
      return;
    }
    this.host.setAttribute(word, text);
    this.#wantedStep = before.isOver ? Infinity : before.step;
    this.#begin(session, false);
  }

  /** Shows the cause in place of a game. */
  fail(error: unknown): void {
    this.#session?.release();
    [this.#session, this.#isStale] = [undefined, false];
    this.#failure = { attribute: null, message: explain(error) };
    emit(this.host, "knight-error", this.#failure);
    this.host.requestUpdate();
  }

  #open(words: Words): Session {
    return new Session(words, () => this.#tell());
  }

  #begin(session: Session, isNewGame = true): void {
    this.#session?.release();
    [this.#session, this.#isStale, this.#failure] = [session, false, undefined];
    for (const problem of this.problems) emit(this.host, "knight-error", problem);
    session.goTo(this.#wantedStep ?? this.reactions.usualStep(session));
    this.#wantedStep = undefined;
    if (isNewGame) this.reactions.began(session);
  }

  #tell(): void {
    this.host.requestUpdate();
    if (!this.#session) return;
    const { view, step, isOver, shown } = this.#session;
    if (this.#told.view === view && this.#told.step === step) return;
    if (this.#told.view !== view && view.mode !== "watch") this.reactions.moved();
    this.#told = { view, step };
    const { knight, hint, windows } = shown;
    emit(this.host, "knight-step", { step, knight: { ...knight }, hint, windows });
    if (isOver && view.outcome) emit(this.host, "knight-end", { outcome: view.outcome, step });
  }
}
