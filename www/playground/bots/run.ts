// A run: one bot on some levels, or on a hunt.

import { linkOf } from "../../element/engine/core";
import { explain } from "../../element/wording/engine";
import { analysis, Hunt } from "../analysis/engine";
import * as wording from "../wording/bots";
import { OtherVariant, ProbingRunner } from "./probe";
import type { Row, Run } from "./run-state";
import { type Progress, playAll, type Runner, type RunnerOptions } from "./runner";

/** Drawing the progress takes longer than playing a game. */
const PROGRESS_EVERY_MS = 200;

/** Plays the run's rows, and then its hunt. It reports as it goes, and never rejects. */
export async function execute(
  start: Run,
  openRunner: (options: RunnerOptions) => Runner,
  signal: AbortSignal,
  report: (run: Run) => void,
): Promise<Run> {
  let run = start;
  const update = (change: Partial<Run>): void => {
    run = { ...run, ...change };
    report(run);
  };
  // A hunt that the visitor gives a row is one of its bombs, played again.
  const isHunt = run.kind === "hunt" && (run.rows.length === 0 || !!run.isAfterSave);
  const onLoading = (progress?: Progress): void => {
    if (!signal.aborted) report({ ...run, progress: progress ?? run.progress });
  };
  const runner = new ProbingRunner(openRunner({ isHunt, signal, onLoading }), run.code ?? "");
  try {
    await analysis.load();
    await playRows(runner, run.rows, update);
    if (isHunt) await hunt(runner, linkOf(run.level, "level"), update);
    await runner.probeIfDue();
  } catch (error) {
    if (error instanceof OtherVariant)
      run = { ...start, foundVariant: start.foundVariant ?? error.variant };
    else run = signal.aborted ? run : { ...run, error: explain(error) };
  }
  runner.close();
  return run;
}

type Update = (change: Partial<Run>) => void;

async function playRows(runner: Runner, start: readonly Row[], update: Update): Promise<void> {
  let rows = start;
  for (const [index, row] of start.entries()) {
    const fraction = rows.length > 1 ? index / rows.length : undefined;
    update({ progress: { label: wording.playing(row.name), fraction } });
    const trial = await runner.play(linkOf(row.level, "level"));
    rows = rows.with(index, { ...row, verdict: trial.verdict() });
    update({ rows });
  }
}

async function hunt(runner: Runner, level: string, update: Update): Promise<void> {
  const hunt = new Hunt(level);
  let hasLost = false;
  const ticker = setInterval(() => {
    const { games, played, lost } = hunt.progress();
    // The first loss shows at once, and the rest at the end.
    if (lost > 0 && !hasLost) update({ hunt: hunt.report() });
    hasLost = lost > 0;
    if (played > 0)
      update({
        progress: { label: wording.hunted(played, games, lost), fraction: played / games },
      });
  }, PROGRESS_EVERY_MS);
  try {
    await playAll(runner, hunt);
  } finally {
    clearInterval(ticker);
    // A hunt that was stopped has its findings too.
    if (hunt.progress().played > 0) update({ hunt: hunt.report() });
  }
}
