import { isSame } from "../element/store/store";
import { errorMessage, MessageError, message } from "../site/i18n";
import type { PageState, PageStore } from "./state/page";
import { type Job, type JobName, type Result, resultOf, updateResult } from "./state/results";

/** `report` publishes a partial result, and throws once the work is no longer wanted. */
type Work<Name extends JobName> = (
  page: PageState,
  report: (value?: Result<Name>["value"]) => void,
) => Promise<unknown>;

/** Runs a job whenever the page wants its result and has no current one. */
export function registerJob<Name extends JobName>(
  store: PageStore,
  job: Job<PageState, Name>,
  work: Work<Name>,
): void {
  let running: readonly unknown[] | undefined;
  const follow = (): void => {
    const page = store.state;
    const result = job.isWanted(page) ? resultOf(page, job) : undefined;
    const inputs =
      result?.isFinished || result?.isStopped || result?.error ? undefined : result?.inputs;
    if (inputs && running && isSame(inputs, running)) return;
    running = inputs;
    if (!inputs) return;
    const update = (change: Partial<Result<Name>>): void => {
      if (running === inputs) store.dispatch((page) => updateResult(page, job, change));
    };
    const report = (value?: Result<Name>["value"]): void => {
      if (running !== inputs) throw new DOMException(undefined, "AbortError");
      if (value) update({ value });
    };
    work(page, report).then(
      () => update({ isFinished: true }),
      (error) => update({ error: errorMessage(error) }),
    );
  };
  store.subscribe(follow);
  follow();
}

/** Awaits a lazily loaded module, and replaces the browser's error with a readable message. */
export function loaded<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause) => {
    throw new MessageError(message("error-part-failed"), { cause });
  });
}
