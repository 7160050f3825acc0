import type { Trial } from "../analysis/engine";

/** What the visitor is waiting for. `fraction` is how much of it is done, where that is known. */
export interface Progress {
  label?: string;
  fraction?: number;
}

/** The links of up to so many levels that are to be played in a row, from the present one on. */
export type Upcoming = (count: number) => string[];

/** One way to run one bot, for some games in a row. */
export interface Runner {
  /** Plays the level of a link. */
  play(level: string, upcoming?: Upcoming): Promise<Trial>;
  close(): void;
}

export interface RunnerOptions {
  /** Whether there will be so many games that speed counts for more than prompt reports. */
  isHunt: boolean;
  /** Ends the games at once: whatever is awaited then throws. */
  signal: AbortSignal;
  /** Called while the runner starts, and with nothing once it has. */
  onLoading(progress: Progress | undefined): void;
}

/** Games that the core asks for one by one: a hunt, a probe or a sweep. */
interface Games {
  nextLevel(): string | undefined;
  /** A probe has none, since each of its games depends on those before. */
  upcoming?: Upcoming;
  record(trial: Trial): void;
}

/** Plays until there are no more, or until a time on the clock of `performance`. */
export async function playAll(runner: Runner, games: Games, until = Infinity): Promise<void> {
  for (let next = games.nextLevel(); next && performance.now() < until; next = games.nextLevel()) {
    games.record(await runner.play(next, games.upcoming?.bind(games)));
  }
}
