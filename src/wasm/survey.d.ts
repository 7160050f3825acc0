/** How a strategy did against the bombs played so far. */
export interface Figures {
  bombs: number;
  isSampled: boolean;
  /** It may be more than the level allows. It is `null` if some bomb is never reached. */
  worst: number | null;
  worstBomb: Point | null;
  /** Over the bombs that are reached, in time or not. */
  mean: number | null;
  lost: number;
  shareWon: string;
}

/** The bombs that take one number of jumps. */
export interface Bar {
  /** `null` for those that are never reached. */
  jumps: number | null;
  bombs: number;
  /** `null` if their games are lost. */
  colour: string | null;
}

export interface HeatMapView {
  /** From 0 to 1. */
  progress: number;
  isFinished: boolean;
  /** It covers the building from wall to wall. A lost game is transparent. */
  image: ImageData;
  figures: Figures;
  coverage: string;
  /** The jumps of the darkest and the lightest colour, if any game was won. */
  scale: { least: number; most: number } | null;
  bars: Bar[];
}

export interface SpotView {
  bomb: Point;
  sentence: string;
}

export type Measure = "worst" | "mean" | "won";

export interface RankingRow {
  place: number | null;
  strategy: string;
  /** `null` until its bombs have been played, and if it refuses the building. */
  figures: Figures | null;
  /** What is proven of its worst case, or why it refuses. */
  claim: string | null;
}

export interface RankingView {
  /** From 0 to 1. */
  progress: number;
  isFinished: boolean;
  floor: number;
  isFloorExact: boolean;
  standing: string;
  by: Record<Measure, RankingRow[]>;
}
