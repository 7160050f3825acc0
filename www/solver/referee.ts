// The package's `/referee` entry point: all of the main one, and the referee.

import { Handle } from "./handle";
import type { Point, SolverOptions } from "./solver.js";
import * as wasm from "./wasm";

export * from "./index.js";

export interface RefereeOptions extends Omit<SolverOptions, "strategy"> {
  /** Any window but the start. The default is `"evasive"`. */
  bomb?: Point | "evasive";
  /** From 1 to 1,000. The default is 100. */
  turns?: number;
}

/** Gives the hints, takes the jumps and decides the game. */
export class Referee {
  readonly #handle: Handle<wasm.Referee>;

  /** Call `await init()` first. A bad option throws an `Error` that names it. */
  constructor(options: RefereeOptions) {
    this.#handle = new Handle("Referee", () => new wasm.Referee(options));
  }

  /** The hint for the next jump. It is `null` once the game is over. */
  hint(): string | null {
    return this.#handle.inner.hint();
  }

  /** A jump outside the building loses, and one after the end throws an `Error`. */
  jump(to: Point): void {
    this.#handle.inner.jump(to);
  }

  /** It is `null` while the game goes on. */
  outcome(): "won" | "outside" | "out-of-turns" | null {
    return this.#handle.inner.outcome();
  }

  /** Gives its memory back at once. Calling it twice does no harm. */
  free(): void {
    this.#handle.free();
  }
}
