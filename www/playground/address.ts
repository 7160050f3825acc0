/** Safari throws past 100 history updates in 30 seconds. */
const QUIET_TIME = 400;

/** The part of the address after `#`, kept in step with the game. */
export class Address {
  /** What the address held when it was last read or written. */
  #known = location.hash;
  #wanted: string | undefined;
  #isNewEntry = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `navigated` is called when the visitor goes back or forward, or edits the address. */
  constructor(navigated: () => void) {
    addEventListener("hashchange", () => {
      [this.#known, this.#wanted, this.#isNewEntry] = [location.hash, undefined, false];
      navigated();
    });
  }

  /** The next fragment written is another game, which Back should leave again. */
  beginEntry(): void {
    this.#flush();
    this.#isNewEntry = true;
  }

  write(fragment: string): void {
    this.#wanted = `#${fragment}`;
    if (this.#timer === undefined || this.#isNewEntry) this.#flush();
  }

  #flush(): void {
    const wanted = this.#wanted;
    clearTimeout(this.#timer);
    this.#timer = this.#wanted = undefined;
    // The visitor may have navigated, with the event still on its way.
    if (wanted === undefined || location.hash !== this.#known) return;
    const method = this.#isNewEntry ? "pushState" : "replaceState";
    this.#isNewEntry = false;
    if (wanted === location.hash) return;
    history[method](null, "", wanted);
    this.#known = location.hash;
    this.#timer = setTimeout(() => this.#flush(), QUIET_TIME);
  }
}
