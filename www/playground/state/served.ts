// What Your bot does by itself when `knight serve` has a new version of the bot.

import type { Run } from "../../bots/run";
import { isAwaited, isSameLevel, newRun, setRun, showVerdict } from "./bot";
import type { PageState } from "./page";

/** Whether the version that plays has had no run yet. After a reload, that may be an old one. */
export function needsRun({ tab, code: { served }, run }: PageState): boolean {
  if (tab !== "bot" || !served?.version || served.isCompiling || served.outage) return false;
  return run?.version !== served.version;
}

/** The level in view, and then whatever else a run of this kind plays. */
export function runAfterSave(page: PageState, kind = page.run?.kind ?? "all"): Run {
  const run = newRun(page, kind);
  const others = run.rows.filter(({ level }) => !isSameLevel(level, run.level));
  return { ...run, rows: [...newRun(page, "level").rows, ...others], isAfterSave: true };
}

/** After a save, the game on the level in view goes on the board without waiting for the others. */
export function advanceRun(page: PageState, run: Run): PageState {
  const next = setRun(page, run);
  const verdict = run.rows[0]?.verdict;
  const isNew = run.isAfterSave && verdict && verdict !== page.run?.rows[0]?.verdict;
  return isNew && isAwaited(next, run) ? showVerdict(next, verdict) : next;
}
