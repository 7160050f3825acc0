import { analysis, BotSweep, type DueGame, type GameReport } from "../analysis/engine";
import { playAll, type Runner } from "./runner";

const SLICE_MS = 250;

/** One bot on one building, for Compare. Its requests are queued, since they share one runner. */
export class BotPlayer {
  #sweep: BotSweep | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    readonly runner: Runner,
    readonly sweptLevel: string,
  ) {}

  play(link: string): Promise<GameReport> {
    const game: DueGame = { link, recording: "off", isExtra: false };
    return this.#enqueue(async () => (await this.runner.play(game)).verdict());
  }

  /** Plays some more bombs, and returns the jumps that each has taken so far. */
  advance(): Promise<Uint32Array> {
    return this.#enqueue(async () => {
      this.#sweep ??= new BotSweep(this.sweptLevel);
      const end = performance.now() + SLICE_MS;
      await playAll(this.runner, this.#sweep, () => performance.now() < end);
      return this.#sweep.jumps();
    });
  }

  #enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = Promise.allSettled([this.#last])
      .then(() => analysis.load())
      .then(work);
    this.#last = result;
    return result;
  }
}
