import { raceSignal } from "race-signal";
import { type BotEvent, type DueGame, Trial } from "../../analysis/engine";
import { gameKey, type Runner, type Upcoming } from "../runner";
import { request } from "./request";

/** More games than most bots can play in the time that the server gives one request. */
const MAX_BATCH = 400;

/** Runs one version of the bot of `knight serve`, which plays the upcoming games on every core. */
export class ServedRunner implements Runner {
  /** The games that were played ahead of their turn, by `gameKey`. */
  readonly #played = new Map<string, readonly BotEvent[]>();

  constructor(
    readonly version: number,
    readonly signal: AbortSignal,
  ) {}

  async play(game: DueGame, upcoming?: Upcoming): Promise<Trial> {
    this.signal.throwIfAborted();
    const { link, recording, isExtra } = game;
    const key = gameKey(game);
    if (!this.#played.has(key)) {
      const ahead = (recording === "off" && upcoming?.(MAX_BATCH)) || [game];
      const batch = ahead.filter(
        (next) => next.recording === recording && next.isExtra === isExtra,
      );
      const levels = batch.map((next) => next.link);
      const response = request<BotEvent[][]>("games", {
        version: this.version,
        levels,
        recording,
        isExtra,
      });
      // An abort leaves the request to end by itself: the server would report a broken connection.
      const games = await raceSignal(response, this.signal);
      for (const [index, next] of batch.entries()) {
        if (games[index]) this.#played.set(gameKey(next), games[index]);
      }
    }
    const trial = new Trial(link);
    for (const event of this.#played.get(key) ?? []) trial.apply(event);
    this.#played.delete(key);
    return trial;
  }

  close(): void {
    this.#played.clear();
  }
}
