import type { Options } from "./options";

/** Milliseconds to a step at speed 1. */
const BEAT = 1400;

/** What a player steps through. */
export interface Reel {
  readonly step: number;
  readonly lastStep: number;
  goTo(step: number): void;
}

type Pace = Pick<Options, "loop" | "range" | "speed">;

/** The clock of a game that plays by itself. It stands still while nobody can see it. */
export class Player {
  #isPlaying = false;
  #isSeen = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly reel: () => Reel | undefined,
    readonly pace: () => Pace,
    readonly changed: () => void,
  ) {}

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  /** How long the picture may take over one jump. */
  get jumpDuration(): number {
    return (0.6 * BEAT) / this.pace().speed;
  }

  set isSeen(isSeen: boolean) {
    this.#isSeen = isSeen;
    this.#wait(0.6);
  }

  /** Goes on from the step on show, or starts again if that is outside the range or at its end. */
  play(): void {
    const reel = this.reel();
    this.#isPlaying = true;
    if (reel) {
      const [first, last] = this.#range(reel);
      if (reel.step < first || reel.step >= last) reel.goTo(first);
    }
    this.#wait(0.3);
    this.changed();
  }

  pause(): void {
    this.#isPlaying = false;
    clearTimeout(this.#timer);
    this.changed();
  }

  toggle(): void {
    if (this.#isPlaying) this.pause();
    else this.play();
  }

  /** Shows one step and stays there. */
  seek(step: number): void {
    this.pause();
    this.reel()?.goTo(step);
  }

  #range(reel: Reel): [number, number] {
    const [first, last] = this.pace().range;
    return [Math.min(first, reel.lastStep), Math.min(last, reel.lastStep)];
  }

  #wait(beats: number): void {
    clearTimeout(this.#timer);
    if (!this.#isPlaying || !this.#isSeen) return;
    this.#timer = setTimeout(() => this.#advance(), (beats * BEAT) / this.pace().speed);
  }

  #advance(): void {
    const reel = this.reel();
    if (!reel) return;
    const [first, last] = this.#range(reel);
    const next = reel.step >= last && this.pace().loop ? first : Math.min(reel.step + 1, last);
    // The clock is set first, since a listener to the step may pause it.
    if (next < last) this.#wait(1);
    else if (this.pace().loop) this.#wait(2);
    else this.pause();
    reel.goTo(next);
  }
}
