import type { DueGame, Trial } from "../analysis/engine";

/** What the visitor is waiting for. `fraction` is how much of it is done, where that is known. */
export interface Progress {
  label?: string;
  fraction?: number;
}

/** Up to so many games that are to be played in a row, from the present one on. */
export type Upcoming = (count: number) => DueGame[];

/** One way to run one bot, for some games in a row. */
export interface Runner {
  play(game: DueGame, upcoming?: Upcoming): Promise<Trial>;
  close(): void;
}

export interface RunnerOptions {
  /** Ends the games at once: whatever is awaited then throws. */
  signal: AbortSignal;
  /** Called while the runner starts, and with nothing once it has. */
  onLoading(progress: Progress | undefined): void;
}

/** Games that the core asks for: a run, or a sweep. */
interface Games {
  upcoming: Upcoming;
  record(trial: Trial): void;
}

/** Plays until there are no more, or until `goesOn` says so after one of them. */
export async function playAll(runner: Runner, games: Games, goesOn: () => boolean): Promise<void> {
  for (let [next] = games.upcoming(1); next; [next] = goesOn() ? games.upcoming(1) : []) {
    games.record(await runner.play(next, (count) => games.upcoming(count)));
  }
}
