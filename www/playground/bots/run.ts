// Plays a run. The core says which games that takes, and what they come to.

import { guessVariant, linkOf, officialLevels, viewOf, writeLink } from "../../element/engine/core";
import { explain } from "../../element/wording/engine";
import { analysis, BotRun } from "../analysis/engine";
import * as wording from "../wording/bots";
import { LANGUAGES } from "./languages";
import { openRunner } from "./open-runner";
import type { Run } from "./run-state";
import { type Progress, playAll } from "./runner";
import type { ServedBot } from "./served/status";

/** Drawing the progress takes longer than playing a game. */
const PROGRESS_EVERY_MS = 200;

/** It reports as it goes, and never rejects. A run that was stopped has its findings too. */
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
  const follow = (games: BotRun): boolean => {
    const due = run.rows.findIndex(({ verdict }) => !verdict);
    const verdict = due >= 0 && games.game(due);
    if (!verdict && performance.now() < shownAt + PROGRESS_EVERY_MS) return true;
    shownAt = performance.now();
    const progress = games.progress();
    const rows = run.rows.map((row, index) =>
      verdict && index === due ? { ...row, verdict } : row,
    );
    // A hunt's first loss shows at once, and the rest at the end.
    const report =
      run.report ??
      (due < 0 && progress.lost > 0 && progress.played < progress.games
        ? games.report(name)
        : undefined);
    const label = wording.playing(
      progress,
      rows.find(({ verdict }) => !verdict),
    );
    run = {
      ...run,
      rows,
      report,
      progress: {
        label,
        fraction: progress.games > 1 ? progress.played / progress.games : undefined,
      },
    };
    show(run);
    return true;
  };

  const runner = openRunner(run, viewOf(run.level).variant, { signal, onLoading });
  try {
    await analysis.load();
    const planned = plan(run, served?.guess ?? guessVariant(run.code ?? ""));
    games = planned;
    follow(planned);
    await playAll(runner, planned, () => !planned.otherVariant() && follow(planned));
  } catch (error) {
    if (!signal.aborted) run = { ...run, error: explain(error) };
  }
  runner.close();
  const foundVariant = games?.otherVariant();
  if (foundVariant && !start.foundVariant) return { ...start, foundVariant };
  const report = games?.progress().played ? games.report(name) : undefined;
  return {
    ...run,
    report,
    rows: run.rows.map((row, index) => ({ ...row, verdict: report?.games[index] })),
  };
}

function plan({ kind, level, rows, earlier }: Run, guess: string | undefined): BotRun {
  const { variant } = viewOf(level);
  const all = officialLevels(variant).map(({ params }) => writeLink(params));
  const hunts =
    kind === "huntAll" ? all : kind === "hunt" && !earlier ? [linkOf(level, "level")] : [];
  return new BotRun(
    rows.map((row) => linkOf(row.level, "level")),
    hunts,
    kind === "submit" ? variant : undefined,
    guess,
  );
}
