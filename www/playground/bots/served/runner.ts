import { type BotEvent, type DueGame, Trial } from "../../analysis/engine";
import type { Runner, Upcoming } from "../runner";
import { request } from "./request";

/** More games than most bots can play in the time that the server gives one request. */
const LARGEST_BATCH = 400;

/** Runs one version of the bot of `knight serve`, which plays the games to come on every core. */
export class ServedRunner implements Runner {
  /** The games that were played ahead of their turn, by their level's link. */
  readonly #played = new Map<string, BotEvent[]>();

  constructor(
    readonly version: number,
    readonly signal: AbortSignal,
  ) {}

  async play({ link, recordsValues }: DueGame, upcoming?: Upcoming): Promise<Trial> {
    this.signal.throwIfAborted();
    // A game that was played ahead for a hunt has no values.
    if (!this.#played.has(link) || recordsValues) {
      const levels = (!recordsValues && upcoming?.(LARGEST_BATCH).map((game) => game.link)) || [
        link,
      ];
      const games = await this.#ask(levels, recordsValues);
      for (const [index, each] of levels.entries()) {
        if (games[index]) this.#played.set(each, games[index]);
      }
    }
    const trial = new Trial(link);
    for (const event of this.#played.get(link) ?? []) trial.apply(event);
    this.#played.delete(link);
    return trial;
  }

  close(): void {
    this.#played.clear();
  }

  /** An abort leaves the request to end by itself: the server would report a broken connection. */
  #ask(levels: string[], recordsValues: boolean): Promise<BotEvent[][]> {
    const { version, signal } = this;
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal.reason);
      signal.addEventListener("abort", abort);
      request<BotEvent[][]>("games", { version, levels, recordsValues })
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", abort));
    });
  }
}
