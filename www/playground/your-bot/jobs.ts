import { viewOf } from "../../element/engine/core";
import { connect } from "../analysis/connect";
import { openRunner } from "../bots/open-runner";
import { execute } from "../bots/run";
import type { Run } from "../bots/run-state";
import { keepDone } from "../jobs";
import { advanceRun, finishRun, needsRerun, rerun } from "../state/bot";
import { logJob, setLogReading } from "../state/log";
import type { PageStore } from "../state/page";

/** Each reading that gives a game enters the browser's history, so typing is left to settle first. */
const SETTLE_MS = 300;

/** Reads the pasted log, and plays each run that the page starts. */
export function followJobs(store: PageStore): void {
  keepDone(store, logJob, async ({ log }, report) => {
    await new Promise((settled) => setTimeout(settled, SETTLE_MS));
    report();
    const reading = await (await connect()).readLog(log.text, log.entered);
    report();
    store.dispatch(setLogReading, reading);
  });

  let current: { id: number; running: AbortController } | undefined;
  const follow = (): void => {
    if (needsRerun(store.state)) store.dispatch(rerun);
    const { run } = store.state;
    if (run?.id !== current?.id || run?.isStopped) current?.running.abort();
    if (!run?.progress || run.id === current?.id) return;
    current = { id: run.id, running: new AbortController() };
    play(store, run, current.running);
  };
  store.subscribe(follow);
  follow();
}

async function play({ dispatch }: PageStore, run: Run, running: AbortController): Promise<void> {
  const { variant } = viewOf(run.level);
  const report = (soFar: Run): void => dispatch(advanceRun, soFar);
  const finished = await execute(
    run,
    (options) => openRunner(run, variant, options),
    running.signal,
    report,
  );
  // Downloads go on after one of them has failed.
  running.abort();
  dispatch(finishRun, finished);
}
