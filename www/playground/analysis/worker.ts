// The analysis wasm, off the main thread. Long work comes in slices that the page asks for one by
// one, so it is cancelled by not asking, and a review never waits for more than a slice.

import { expose } from "comlink";
import { errorMessage } from "../../element/i18n/errors";
import { analysis, HeatMap, Ranking, readLog, review } from "./engine";

const SLICE_MS = 80;

/** Caches the work for the most recent arguments. */
class Latest<Args extends unknown[], Work extends { free(): void }> {
  work: Work | undefined;
  #key = "";

  constructor(readonly Kind: new (...args: Args) => Work) {}

  for(...args: Args): Work {
    if (this.work && this.#key === JSON.stringify(args)) return this.work;
    const work = new this.Kind(...args);
    this.work?.free();
    this.work = work;
    this.#key = JSON.stringify(args);
    return work;
  }
}

const heatMap = new Latest(HeatMap);
const ranking = new Latest(Ranking);

/** `bot` is the jumps of a bot's games so far. The page plays those, so there is little to do here. */
const analyst = {
  // An error loses its own fields on the way to the page, so a failure is sent as a plain message.
  load: async () =>
    void (await analysis.load().catch((error) => Promise.reject(errorMessage(error)))),
  review,
  readLog,
  heatMap: (level: string, bot?: Uint32Array) =>
    heatMap.for(level, bot).advance(bot ? 0 : SLICE_MS),
  spot: (column: number, row: number) => heatMap.work?.spot(column, row) ?? undefined,
  ranking(level: string, bot?: Uint32Array) {
    ranking.for(level).setBot(bot);
    return ranking.for(level).advance(SLICE_MS);
  },
};

export type Analyst = typeof analyst;

expose(analyst);
