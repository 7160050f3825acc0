/** All that a pasted log gave, however far the reading got. */
export interface LogReading {
  understood: { number: number; text: string; meaning: string }[];
  /** How many other lines were not blank. */
  skipped: number;
  /** The words of the level that the log leaves open. */
  open: Word[];
  /** Those of them without which there is no game. */
  needed: Word[];
  /** The official levels on which this game could have been played, the likeliest first. */
  fits: { slug: string; name: string; variant: string; size: string }[];
  /** The game, unless there is an error. */
  words: Words | null;
  /** The last jump, if it may have found the bomb and the log does not say. */
  possibleWin: string | null;
  error: string | null;
}
