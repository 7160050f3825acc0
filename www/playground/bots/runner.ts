import type { Message } from "../../site/i18n";
import type { DueGame, Trial } from "../analysis/engine";

/** What the visitor is waiting for. `fraction` is how much of it is done, where that is known. */
export interface Progress {
  readonly label?: Message;
  readonly fraction?: number;
}

/** Returns up to `count` games to play next, starting with the current one. */
export type Upcoming = (count: number) => readonly DueGame[];

/** Equal for games that give the same result. */
export function gameKey({ link, recording, isExtra }: DueGame): string {
  return JSON.stringify([link, recording, isExtra]);
}

/** Runs one bot for a series of games. */
export interface Runner {
  play(game: DueGame, upcoming?: Upcoming): Promise<Trial>;
  close(): void;
}

export interface RunnerOptions {
  /** Aborts the games: any pending call then rejects. */
  readonly signal: AbortSignal;
  /** Reports the runner's startup progress, and `undefined` once it has started. */
  onLoading(progress: Progress | undefined): void;
}

/** Games that the core asks for: a run, or a sweep. */
interface Games {
  upcoming: Upcoming;
  record(trial: Trial): void;
}

/** Plays until there are no more, or until `shouldContinue` returns false. */
export async function playAll(
  runner: Pick<Runner, "play">,
  games: Games,
  shouldContinue: () => boolean,
): Promise<void> {
  for (let [next] = games.upcoming(1); next; [next] = shouldContinue() ? games.upcoming(1) : []) {
    const trial = await runner.play(next, (count) => games.upcoming(count));
    games.record(trial);
    // The garbage collector does not see how much wasm memory a trial holds.
    trial.free();
  }
}
