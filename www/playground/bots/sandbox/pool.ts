import { raceSignal } from "race-signal";
import { analysis } from "../../analysis/engine";
import type { Language } from "../languages";
import type { RunnerOptions } from "../runner";
import { Sandbox } from "./frame";
import { type Played, playInSandbox } from "./game";
import type { Play } from "./protocol";
import { fetchPython, loadPython } from "./python-files";

/** Each Python takes about 50 MB, and the page's own thread limits the gain from more. */
const MAX_SANDBOXES = Math.min(navigator.hardwareConcurrency, 4);

/** Python is slow to start, so its sandboxes wait here for the next pool. */
const idlePythons: Sandbox[] = [];

/** Warm sandboxes of one language. Each game may have its own source and its own timeout. */
export class SandboxPool {
  readonly #idle: Sandbox[];
  /** The games that wait for a sandbox, oldest first. */
  readonly #waiting: { resolve(sandbox: Sandbox): void; reject(error: unknown): void }[] = [];
  readonly #closed = new AbortController();
  readonly #signal: AbortSignal;
  /** Counts the sandboxes that are starting, idle or playing. */
  #size: number;
  #targetSize = 1;

  constructor(
    readonly language: Language,
    readonly options: RunnerOptions,
  ) {
    this.#signal = AbortSignal.any([options.signal, this.#closed.signal]);
    this.#idle = language === "python" ? idlePythons.splice(0) : [];
    this.#size = this.#idle.length;
  }

  /** How many games can be played at once, now or after the sandboxes have started. */
  get capacity(): number {
    return Math.max(this.#size, this.#targetSize);
  }

  /** Allows a sandbox for each core. Games do not wait for the new ones to start. */
  useAllCores(): void {
    this.#targetSize = MAX_SANDBOXES;
  }

  async play(play: Play, turnTimeoutMs: number): Promise<Played> {
    this.#signal.throwIfAborted();
    const sandbox = this.#idle.pop() ?? (await this.#nextFree());
    // Closing the pool lets a game end by itself, since an abort would cost its sandbox.
    const played = await playInSandbox(sandbox, play, turnTimeoutMs, this.options.signal);
    if (played.isSandboxReusable) this.#release(sandbox);
    else {
      sandbox.close();
      this.#size -= 1;
      this.#grow();
    }
    this.#signal.throwIfAborted();
    return played;
  }

  close(): void {
    this.#closed.abort();
    this.#rejectWaiting(this.#signal.reason);
    for (const sandbox of this.#idle.splice(0)) this.#release(sandbox);
  }

  #nextFree(): Promise<Sandbox> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#grow();
    });
  }

  #release(sandbox: Sandbox): void {
    if (!this.#signal.aborted) {
      const next = this.#waiting.shift();
      if (next) next.resolve(sandbox);
      else this.#idle.push(sandbox);
    } else if (this.language === "python" && idlePythons.length < MAX_SANDBOXES) {
      idlePythons.push(sandbox);
    } else sandbox.close();
    if (this.#signal.aborted) this.#rejectWaiting(this.#signal.reason);
  }

  #rejectWaiting(error: unknown): void {
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }

  #grow(): void {
    if (this.#signal.aborted) this.#rejectWaiting(this.#signal.reason);
    if (this.#waiting.length === 0 || this.#size >= this.#targetSize) return;
    this.#size += 1;
    this.#open(this.#size === 1).then(
      (sandbox) => this.#release(sandbox),
      (error) => {
        this.#size -= 1;
        // The other sandboxes, if there are any, play the waiting games.
        this.#targetSize = Math.max(this.#size, 1);
        if (this.#size === 0) this.#rejectWaiting(error);
      },
    );
  }

  /** The visitor waits only for the first sandbox, so only that one shows its progress. */
  async #open(isFirst: boolean): Promise<Sandbox> {
    const loadFiles = isFirst ? () => loadPython(this.options) : fetchPython;
    const python = this.language === "python" ? await loadFiles() : undefined;
    const sandbox = new Sandbox();
    try {
      await raceSignal(sandbox.start({ core: await analysis.load(), python }), this.options.signal);
    } catch (error) {
      sandbox.close();
      throw error;
    }
    if (isFirst && !this.#signal.aborted) this.options.onLoading(undefined);
    return sandbox;
  }
}
