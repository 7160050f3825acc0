/** Safari throws past 100 history updates in 30 seconds. */
const QUIET_TIME = 400;

/** The part of the address after `#`, kept in step with the game. */
export class Address {
  #wanted: string | undefined;
  #isNewEntry = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `navigated` is called when the visitor goes back or forward, or edits the address. */
  constructor(navigated: () => void) {
    addEventListener("hashchange", () => {
      this.#wanted = undefined;
      this.#isNewEntry = false;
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
    if (wanted === undefined) return;
    const method = this.#isNewEntry ? "pushState" : "replaceState";
    this.#isNewEntry = false;
    if (wanted === location.hash) return;
    history[method](null, "", wanted);
    this.#timer = setTimeout(() => this.#flush(), QUIET_TIME);
  }
}
