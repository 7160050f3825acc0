// The analysis wasm, off the main thread. Long work comes in slices that the page asks for one by
// one, so it is cancelled by not asking, and a review never waits for more than a slice.

import { expose } from "comlink";
import instantiate, {
  HeatMap,
  type HeatMapView,
  Ranking,
  type RankingView,
  review,
  type SpotView,
  type Words,
} from "#wasm/analysis";
import file from "#wasm/analysis-file";

/** In milliseconds. */
const SLICE = 80;

let heatMap: HeatMap | undefined;
let ranking: Ranking | undefined;

const analyst = {
  /** As bytes, since streaming works only where the host knows wasm's media type. */
  async load(): Promise<void> {
    const address = new URL(file, location.href);
    const response = await fetch(address).catch(() => undefined);
    if (!response?.ok) {
      const cause = response ? `the server answered ${response.status}` : "no answer came";
      throw new Error(`The analysis did not load: ${cause} for ${address}`);
    }
    try {
      await instantiate({ module_or_path: await response.arrayBuffer() });
    } catch (cause) {
      throw new Error(
        `The analysis did not load: ${address} did not run as WebAssembly (${cause})`,
      );
    }
  },

  review,

  /** With words, it starts again. */
  heatMap(words?: Words): HeatMapView | undefined {
    if (words) {
      const next = new HeatMap(words);
      heatMap?.free();
      heatMap = next;
    }
    return heatMap?.advance(SLICE);
  },

  spot(column: number, row: number): SpotView | undefined {
    return heatMap?.spot(column, row) ?? undefined;
  },

  /** With words, it starts again. */
  ranking(words?: Words): RankingView | undefined {
    if (words) {
      ranking?.free();
      ranking = new Ranking(words);
    }
    return ranking?.advance(SLICE);
  },
};

export type Analyst = typeof analyst;

expose(analyst);
