import { html, nothing, type TemplateResult } from "lit";
import { viewOf } from "../element/engine/core";
import { seek } from "../element/store/game";
import type { Remark, ReviewView, Verdict } from "./analysis/engine";
import { button } from "./controls";
import { diagnosis } from "./diagnosis";
import { shownVerdict } from "./state/bot";
import { shownReading } from "./state/log";
import { type PageStore, tabOf, updateGame } from "./state/page";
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
  const { value: review, error } = resultOf(store.state, reviewJob);
  const status = reviewStatus(store.state);
  const blamed = review?.diagnosis;
  // A game that ended without a jump looks merely unfinished to the review.
  const ending = blamed
    ? undefined
    : (shownReading(store.state)?.ending ?? lossOf(shownVerdict(store.state)));
  const lead = blamed
    ? diagnosis(
        blamed,
        shownVerdict(store.state)?.turns[blamed.step - 1]?.debug ??
          shownReading(store.state)?.debug[blamed.step],
      )
    : ending && remark({ tone: "bad", text: ending });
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
        ${error ? html`<p class="lost">${error}</p>` : lead || (review && findings(review))}
      </div>
      ${blamed ? button(wording.goToJump(blamed.step), () => store.dispatch(updateGame, (state) => seek(state, blamed.step))) : nothing}
      ${status === "wanted" && !review && !error ? html`<p class="soft">${wording.review.pending}</p>` : nothing}
      ${next && button(next.label, press)}
      ${lead && review ? html`<details><summary>${wording.review.more}</summary>${findings(review)}</details>` : nothing}
    </section>`;
}

export function remark({ tone, text }: Remark): TemplateResult {
  return html`<p class="remark ${tone}">${text}</p>`;
}

function nextAction(
  { state, dispatch }: PageStore,
  revealBoard: () => void,
): { label: string; act(): void } | undefined {
  const { value: review, error } = resultOf(state, reviewJob);
  const better = review?.better;
  const { mode, outcome, isHelped } = viewOf(tabOf(state).game);
  const isHelp = mode === "play" && !outcome && !isHelped;
  if (tabOf(state).reviewed)
    return { label: wording.review.back, act: () => dispatch(backToReviewed) };
  if (error)
    return {
      label: wording.tryAgain,
      act: () => dispatch((page) => updateResult(page, reviewJob, { error: undefined })),
    };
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

function lossOf(verdict: Verdict | undefined): string | undefined {
  return verdict?.isWon ? undefined : verdict?.message;
}

function findings({ verdict, tally, floorSentence, isUnwinnable }: ReviewView): TemplateResult {
  return isUnwinnable
    ? html`${remark({ tone: "doubtful", text: floorSentence })}<p class="soft">${verdict.text} ${tally}</p>`
    : html`${remark(verdict)}<p class="soft">${tally} ${floorSentence}</p>`;
}
