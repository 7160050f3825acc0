import { raceSignal } from "race-signal";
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
      const ahead = !recordsValues && upcoming?.(LARGEST_BATCH);
      const levels = ahead ? ahead.map((game) => game.link) : [link];
      const asked = request<BotEvent[][]>("games", {
        version: this.version,
        levels,
        recordsValues,
      });
      // An abort leaves the request to end by itself: the server would report a broken connection.
      const games = await raceSignal(asked, this.signal);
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
}
