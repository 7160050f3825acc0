// The analysis wasm, off the main thread. Long work comes in slices that the page asks for one by
// one, so it is cancelled by not asking, and a review never waits for more than a slice.

import { expose } from "comlink";
import { analysis, HeatMap, Ranking, readLog, review, type Words } from "../engine/analysis";

const SLICE_MS = 80;

/** Holds the work for the last words that it was asked about. */
class Latest<Work extends { free(): void }> {
  work: Work | undefined;
  #key = "";

  constructor(readonly Kind: new (words: Words) => Work) {}

  for(words: Words): Work {
    if (this.work && this.#key === JSON.stringify(words)) return this.work;
    const work = new this.Kind(words);
    this.work?.free();
    this.work = work;
    this.#key = JSON.stringify(words);
    return work;
  }
}

const heatMap = new Latest(HeatMap);
const ranking = new Latest(Ranking);

const analyst = {
  load: async () => void (await analysis.load()),
  review,
  readLog,
  heatMap: (words: Words) => heatMap.for(words).advance(SLICE_MS),
  spot: (column: number, row: number) => heatMap.work?.spot(column, row) ?? undefined,
  ranking: (words: Words) => ranking.for(words).advance(SLICE_MS),
};

export type Analyst = typeof analyst;

expose(analyst);
