/** All that a pasted log gave, however far the reading got. */
export interface LogReading {
  /** The lines that were used, and the first of those that were skipped, which have no meaning. */
  lines: { number: number; text: string; meaning: string | null }[];
  /** How many lines were skipped, blank ones aside. */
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
