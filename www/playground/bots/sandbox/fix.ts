// Plays the rounds of a fix search in the browser. The core decides what to try, and what counts.

import type { Message } from "../../../site/i18n";
import {
  analysis,
  type FixReport,
  type FixRequest,
  FixSearch,
  type Trial,
} from "../../analysis/engine";
import { LANGUAGES, type Language } from "../languages";
import { playAll, type Runner, type RunnerOptions } from "../runner";
import { SandboxPool } from "./pool";
import { SandboxRunner, TURN_TIMEOUT_MS } from "./runner";

/** Small enough that the progress moves, and large enough to keep every sandbox busy. */
const ROUND_SIZE = 32;

/** A hang costs its sandbox, and Python's is slow to replace, so Python gets more patience. */
const QUICK_TIMEOUT_MS: Readonly<Record<Language, number>> = { javascript: 300, python: 1000 };

/** Most fixes are found before more sandboxes would have started. */
const ROUNDS_ON_ONE_CORE = 8;

/** Rejects once `stop` aborts. A search that uses up its time budget has a report too. */
export async function searchInSandbox(
  language: Language,
  request: Omit<FixRequest, "extension">,
  stop: AbortSignal,
  onStatus: (status: Message) => void,
): Promise<FixReport> {
  await analysis.load();
  const extension = LANGUAGES[language].extensions[0].slice(1);
  const search = new FixSearch({ ...request, extension });
  const budget = AbortSignal.timeout(FixSearch.budgetSeconds() * 1000);
  const options = { signal: AbortSignal.any([stop, budget]), onLoading: () => {} };
  await playRounds(search, language, options, onStatus).catch((error) => {
    if (!budget.aborted) throw error;
  });
  return search.report();
}

async function playRounds(
  search: FixSearch,
  language: Language,
  options: RunnerOptions,
  onStatus: (status: Message) => void,
): Promise<void> {
  const play = (runner: Pick<Runner, "play">, attempt: number): Promise<void> => {
    const upcoming = (count: number) => search.upcoming(attempt, count);
    return playAll(
      runner,
      { upcoming, record: (trial) => search.record(attempt, trial) },
      () => true,
    );
  };
  let pool: SandboxPool | undefined;
  const screen = (sandboxes: SandboxPool, code: string, attempt: number): Promise<void> => {
    const timeout = search.isRetry(attempt) ? TURN_TIMEOUT_MS : QUICK_TIMEOUT_MS[language];
    const playGame = async ({ link }: { link: string }): Promise<Trial> =>
      (await sandboxes.play({ code, link, recording: "off", isBatched: true }, timeout)).trial;
    return play({ play: playGame }, attempt);
  };
  try {
    for (let round = 0; ; round++) {
      const sources = search.nextRound(ROUND_SIZE);
      if (sources[0] === undefined) return;
      onStatus(search.status());
      if (search.isCheck) {
        // Closing the pool hands its Pythons to the runner.
        pool?.close();
        pool = undefined;
        const runner = new SandboxRunner({ language, code: sources[0] }, options);
        await play(runner, 0).finally(() => runner.close());
      } else {
        const sandboxes = pool ?? new SandboxPool(language, options);
        pool = sandboxes;
        if (round > ROUNDS_ON_ONE_CORE) sandboxes.useAllCores();
        await Promise.all(sources.map((code, attempt) => screen(sandboxes, code, attempt)));
      }
    }
  } finally {
    pool?.close();
  }
}
