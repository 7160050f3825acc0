import type { DueGame, Trial } from "../../analysis/engine";
import type { Language } from "../languages";
import { gameKey, type Runner, type RunnerOptions, type Upcoming } from "../runner";
import { SandboxPool } from "./pool";

/** Far past CodinGame's limit, since Python is slower here, and so are many phones. */
export const TURN_TIMEOUT_MS = 5000;

/** After this much play, a run is long enough to repay starting more sandboxes. */
const USE_ALL_CORES_AFTER_MS: Readonly<Record<Language, number>> = {
  javascript: 200,
  python: 1500,
};

/** Queued games keep a worker busy while the page judges its last one. */
const GAMES_AHEAD_PER_SANDBOX = 2;

/** Runs one bot in the browser, and plays the upcoming games in parallel. */
export class SandboxRunner implements Runner {
  readonly #pool: SandboxPool;
  /** The games that were started ahead of their turn, by `gameKey`. */
  readonly #started = new Map<string, Promise<Trial>>();
  /** Until the first hang, games that record nothing are reported in batches. */
  #hasHung = false;
  #firstResultAt: number | undefined;

  constructor(
    readonly bot: { readonly language: Language; readonly code: string },
    options: RunnerOptions,
  ) {
    this.#pool = new SandboxPool(bot.language, options);
  }

  async play(game: DueGame, upcoming?: Upcoming): Promise<Trial> {
    const result = this.#start(game);
    // A bot that hangs would hold every sandbox, for games that may never be wanted.
    if (upcoming && this.#firstResultAt !== undefined && !this.#hasHung) {
      const elapsed = performance.now() - this.#firstResultAt;
      if (elapsed > USE_ALL_CORES_AFTER_MS[this.bot.language]) this.#pool.useAllCores();
      for (const next of upcoming(this.#pool.capacity * GAMES_AHEAD_PER_SANDBOX)) this.#start(next);
    }
    const trial = await result.finally(() => this.#started.delete(gameKey(game)));
    this.#firstResultAt ??= performance.now();
    return trial;
  }

  close(): void {
    this.#pool.close();
    this.#started.clear();
  }

  #start(game: DueGame): Promise<Trial> {
    const key = gameKey(game);
    const started = this.#started.get(key) ?? this.#playWithRetry(game);
    this.#started.set(key, started);
    // A game that is never asked for must not leave an unhandled rejection.
    started.catch(() => {});
    return started;
  }

  async #playWithRetry({ link, recording }: DueGame): Promise<Trial> {
    const play = { code: this.bot.code, link, recording };
    const isBatched = recording === "off" && !this.#hasHung;
    const { trial, isSandboxReusable } = await this.#pool.play(
      { ...play, isBatched },
      TURN_TIMEOUT_MS,
    );
    this.#hasHung ||= !isSandboxReusable;
    if (isSandboxReusable || !isBatched) return trial;
    // The bot hung with some of its turns unreported.
    trial.free();
    return (await this.#pool.play({ ...play, isBatched: false }, TURN_TIMEOUT_MS)).trial;
  }
}
