/** What a bot did in one turn, besides its jump. */
export interface BotTurn {
  milliseconds: number;
  /** The milliseconds that CodinGame allows. */
  allowed: number;
  isSlow: boolean;
  debug: string;
}

/** A bot's game. */
export interface Verdict {
  /** The level and the jumps. */
  words: Words;
  /** The same, as the part of a link after `#`. */
  link: string;
  isWon: boolean;
  jumps: number;
  message: string;
  /** Why the loss is not the bot's fault. */
  excuse: string | null;
  /** The line of the bot's code that failed. */
  line: number | null;
  /** Every turn that began, so the last may have no jump. */
  turns: BotTurn[];
  /** The turn that took the largest share of its time. */
  slowest: BotTurn | null;
}

export interface HuntProgress {
  games: number;
  played: number;
  lost: number;
}

export interface HuntReport {
  summary: string;
  /** Each is a value for the word `bomb`. */
  lostBombs: string[];
  simplestLoss: Verdict | null;
}
