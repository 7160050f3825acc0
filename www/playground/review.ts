import { html, nothing, type TemplateResult } from "lit";
import { viewOf } from "../element/engine/core";
import { seek } from "../element/store/game";
import { inTerms } from "../element/wording/element";
import { say } from "../site/i18n";
import type { Remark, ReviewView } from "./analysis/engine";
import { button } from "./controls";
import { diagnosis } from "./diagnosis";
import { accountOf } from "./state/account";
import { type PageState, type PageStore, tabOf, updateGame } from "./state/page";
import { resultOf, updateResult } from "./state/results";
import {
  askForReview,
  backToReviewed,
  reviewJob,
  reviewStatus,
  showBetterJump,
} from "./state/review";
import * as wording from "./wording/playground";

/** What stands under the list of turns: the verdict, and the one thing to do next. */
export function reviewSection(store: PageStore, revealBoard: () => void): TemplateResult {
  const { error } = resultOf(store.state, reviewJob);
  const review = shownReview(store.state);
  const status = reviewStatus(store.state);
  const account = accountOf(store.state);
  // A bot's run has seen more than the jumps of this one game.
  const blamed =
    account?.diagnosis ?? (store.state.tab === "bot" && account ? undefined : review?.diagnosis);
  const said = (text: string): string => inTerms(viewOf(tabOf(store.state).game), text);
  const told = blamed && {
    ...blamed,
    sentence: said(blamed.sentence),
    note: blamed.note && said(blamed.note),
  };
  const lead = told
    ? diagnosis(told, account?.debug?.[told.turn])
    : account?.ending && remark("bad", account.ending);
  const next = nextAction(store, revealBoard);
  const press = ({ target }: Event): void => {
    // The button may be gone afterwards, so the focus goes to the review.
    (target as Element).closest("section")?.focus({ preventScroll: true });
    next?.act();
  };
  return html`
    <section class="review ${status}" aria-label=${wording.review.name} tabindex="-1">
      <div role="status">
        ${status === "barred" ? html`<p class="soft">${wording.review.barred}</p>` : nothing}
        ${error ? html`<p class="lost">${error}</p>` : lead || (review && findings(review, said))}
      </div>
      ${blamed ? button(said(wording.goTo(blamed.step === blamed.turn ? "jump" : "turn", blamed.turn)), () => store.dispatch(updateGame, (state) => seek(state, blamed.step))) : nothing}
      ${status === "wanted" && !resultOf(store.state, reviewJob).value && !error ? html`<p class="soft">${wording.review.pending}</p>` : nothing}
      ${next && button(said(next.label), press)}
      ${lead && review ? html`<details><summary>${wording.review.more}</summary>${findings(review, said)}</details>` : nothing}
    </section>`;
}

/** Nothing is said of a sure win in a log that lacks its first turns, or how many it had. */
export function shownReview(page: PageState): ReviewView | undefined {
  const isWon = viewOf(tabOf(page).game).outcome === "won";
  const isUnfounded = accountOf(page)?.hasAllTurns === false && !isWon;
  return isUnfounded ? undefined : resultOf(page, reviewJob).value;
}

export function remark(tone: Remark["tone"], text: string): TemplateResult {
  return html`<p class="remark ${tone}">${text}</p>`;
}

function nextAction(
  { state, dispatch }: PageStore,
  revealBoard: () => void,
): { label: string; act(): void } | undefined {
  const { error } = resultOf(state, reviewJob);
  const better = accountOf(state)?.diagnosis?.better ?? shownReview(state)?.better;
  const { mode, outcome, isHelped } = viewOf(tabOf(state).game);
  const isHelp = mode === "play" && !outcome && !isHelped;
  if (tabOf(state).reviewed)
    return { label: wording.review.back, act: () => dispatch(backToReviewed) };
  const retry = (page: PageState): PageState => updateResult(page, reviewJob, { error: undefined });
  if (error) return { label: wording.tryAgain, act: () => dispatch(retry) };
  if (reviewStatus(state) === "offered")
    return {
      label: wording.review[isHelp ? "askAtCost" : "ask"],
      act: () => dispatch(askForReview),
    };
  if (!better) return undefined;
  const act = (): void => {
    dispatch(showBetterJump, better);
    revealBoard();
  };
  return { label: wording.showJump(better.to), act };
}

function findings(review: ReviewView, said: (text: string) => string): TemplateResult {
  const { verdict, tally, isUnwinnable } = review;
  const floorSentence = say(review.floorSentence);
  const rest = isUnwinnable ? [verdict.text, tally] : [tally, floorSentence];
  const { tone, text } = isUnwinnable
    ? ({ tone: "doubtful", text: floorSentence } as const)
    : verdict;
  return html`${remark(tone, said(text))}<p class="soft">${said(rest.join(" "))}</p>`;
}
