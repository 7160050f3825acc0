// Plays a run. The analysis wasm chooses the games and writes the report.

import { guessVariant, linkOf, viewOf } from "../../element/engine/core";
import { errorMessage } from "../../site/i18n";
import { analysis, BotRun } from "../analysis/engine";
import { LANGUAGES } from "./languages";
import { openRunner } from "./open-runner";
import type { Run } from "./run-state";
import { type Progress, playAll } from "./runner";
import type { ServedBot } from "./served/status";

/** Drawing the progress takes longer than playing a game. */
const PROGRESS_INTERVAL_MS = 200;

/** Calls `show` with each update, and never rejects. A stopped run reports the games played so far. */
export async function execute(
  start: Run,
  served: ServedBot | undefined,
  signal: AbortSignal,
  show: (run: Run) => void,
): Promise<Run> {
  let run = start;
  let games: BotRun | undefined;
  let shownAt = 0;
  const name = served?.name ?? `bot${LANGUAGES[run.language].extensions[0]}`;
  const onLoading = (progress?: Progress): void => {
    if (!signal.aborted) show({ ...run, progress: progress ?? run.progress });
  };
  /** Shows what has been played, and returns whether to continue. */
  const follow = (): boolean => {
    if (!games || games.otherVariant()) return false;
    const isTooSoon = performance.now() < shownAt + PROGRESS_INTERVAL_MS;
    if (isTooSoon && run.rows.every(({ verdict }) => verdict)) return true;
    shownAt = performance.now();
    const progress = games.progress();
    const rows = run.rows.map((row, at) => ({ ...row, verdict: row.verdict ?? games?.game(at) }));
    // A hunt's first loss shows at once, and the rest at the end.
    const report = run.report ?? (progress.hasEarlyLoss ? games.report(name, !served) : undefined);
    run = { ...run, rows, report, progress };
    show(run);
    return true;
  };

  const runner = openRunner(run, viewOf(run.level).variant, { signal, onLoading });
  try {
    await analysis.load();
    games = new BotRun({
      kind: run.earlier ? "level" : run.kind,
      link: linkOf(run.rows[0]?.level ?? run.level, "level"),
      startsWithLevel: run.isAfterSave ?? false,
      guess: served ? (served.guess ?? undefined) : guessVariant(run.code ?? ""),
    });
    follow();
    await playAll(runner, games, follow);
  } catch (error) {
    if (!signal.aborted) run = { ...run, error: errorMessage(error) };
  }
  runner.close();
  const foundVariant = games?.otherVariant();
  if (foundVariant && !start.foundVariant) return { ...start, foundVariant };
  const report = games?.progress().played ? games.report(name, !served) : undefined;
  const rows = run.rows.map((row, at) => ({ ...row, verdict: report?.games[at] }));
  return { ...run, report, rows };
}
