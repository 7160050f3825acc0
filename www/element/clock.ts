import { type GameStore, playedRange, shownStep, tick } from "./store/game";

/** Milliseconds to a step at speed 1. */
export const STEP_DURATION_MS = 1400;

/** Advances a playing game while the element is visible. */
export class Clock {
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The step at which the timer was set. */
  #step: number | undefined;

  /** Call after each change. If two clocks share a store, the first to tick resets the other. */
  follow(store: GameStore, isSeen: boolean): void {
    const state = store.state;
    const step = state.isPlaying && isSeen ? (state.step ?? shownStep(state)) : undefined;
    if (step === this.#step) return;
    const wasRunning = this.#step !== undefined;
    this.#step = step;
    clearTimeout(this.#timer);
    if (step === undefined) return;
    const beats = state.pace.loop && step >= playedRange(state).last ? 2 : 1;
    const delay = ((wasRunning ? beats : 0.5) * STEP_DURATION_MS) / state.pace.speed;
    this.#timer = setTimeout(() => {
      // Whatever comes next sets the timer again, even if this tick changes nothing.
      this.#step = Number.NaN;
      store.dispatch(tick);
    }, delay);
  }
}
