export interface Remark {
  tone: "good" | "doubtful" | "bad";
  text: string;
}

/** The jump that would have kept the win. */
export interface BetterJump {
  /** How many of the game's own jumps come before it. */
  step: number;
  to: Point;
  /** The game in which `best` takes over there. It is `null` in play mode. */
  words: Words | null;
}

export interface ReviewView {
  verdict: Remark;
  tally: string | null;
  /** What the level's worst bomb takes. */
  standing: string;
  isUnwinnable: boolean;
  /** By step, on the jump that led to it. */
  remarks: Remark[][];
  /** Where a game that ran out of turns stopped ruling out windows. */
  stall: { step: number; remark: Remark } | null;
  better: BetterJump | null;
}
