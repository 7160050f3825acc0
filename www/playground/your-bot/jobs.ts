import { connect } from "../analysis/connect";
import { exampleCode } from "../bots/examples";
import { execute } from "../bots/run";
import type { Run } from "../bots/run-state";
import { fetchPython } from "../bots/sandbox/python-files";
import { registerJob } from "../jobs";
import { advanceRun, finishRun, needsRerun, openExample, rerun } from "../state/bot";
import { logJob, setLogReading } from "../state/log";
import type { PageState, PageStore } from "../state/page";
import type { Job } from "../state/results";

/** Each parse that gives a game adds a history entry, so typing is debounced. */
const DEBOUNCE_MS = 300;

/** Reads the pasted log, opens a link's example, and plays each run that the page starts. */
export function followJobs(store: PageStore): void {
  registerJob(store, logJob, async ({ log }, report) => {
    await new Promise((settled) => setTimeout(settled, DEBOUNCE_MS));
    report();
    const reading = await (await connect()).readLog(log.text, log.entered);
    report();
    store.dispatch(setLogReading, reading);
  });

  const prefetchJob: Job<PageState, "python"> = {
    name: "python",
    inputs: () => [],
    isWanted: ({ tab, code }) => tab === "bot" && code.language === "python" && !code.served,
  };
  registerJob(store, prefetchJob, fetchPython);

  let current: { id: number; running: AbortController } | undefined;
  const follow = (): void => {
    const { example } = store.state;
    if (example) store.dispatch(openExample, exampleCode(example));
    if (needsRerun(store.state)) store.dispatch(rerun);
    const { run } = store.state;
    if (run?.id !== current?.id || run?.isStopped) current?.running.abort();
    if (!run?.progress || run.id === current?.id) return;
    current = { id: run.id, running: new AbortController() };
    const show = (soFar: Run): void => store.dispatch(advanceRun, soFar);
    const playing = execute(run, store.state.code.served, current.running.signal, show);
    playing.then((ended) => store.dispatch(finishRun, ended));
  };
  store.subscribe(follow);
  follow();
}
