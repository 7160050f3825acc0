// The results of async jobs. A result is current only while its inputs still match.

import type { Game } from "../../element/engine/core";
import { isSame } from "../../element/store/store";
import type { Message } from "../../site/i18n";
import type { GameReport, HeatMapView, RankingView, ReviewView } from "../analysis/engine";

interface Values {
  /** The code of a tab that loads on demand. */
  module: never;
  python: never;
  review: ReviewView;
  log: never;
  botGame: { game: Game; verdict: GameReport };
  heatMap: HeatMapView;
  ranking: RankingView;
}

export type JobName = keyof Values;

export interface Result<Name extends JobName = JobName> {
  readonly inputs: readonly unknown[];
  /** What there is to show so far. */
  readonly value?: Values[Name];
  readonly error?: Message;
  readonly isFinished?: boolean;
  readonly isStopped?: boolean;
}

export type Results = { readonly [Name in JobName]?: Result<Name> };

export interface Job<Page, Name extends JobName = JobName> {
  readonly name: Name;
  /** All that the result depends on. */
  inputs(page: Page): readonly unknown[];
  isWanted(page: Page): boolean;
}

/** A job's result, which holds only the inputs until the job first reports. */
export function resultOf<Page extends { results: Results }, Name extends JobName>(
  page: Page,
  job: Job<Page, Name>,
): Result<Name> {
  const inputs = job.inputs(page);
  const result: Result<Name> | undefined = page.results[job.name];
  return result && isSame(result.inputs, inputs) ? result : { inputs };
}

export function updateResult<Page extends { results: Results }, Name extends JobName>(
  page: Page,
  job: Job<Page, Name>,
  change: Partial<Result<Name>>,
): Page {
  const result = { ...resultOf(page, job), ...change };
  return { ...page, results: { ...page.results, [job.name]: result } };
}
