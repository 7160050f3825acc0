import { html, nothing, type TemplateResult } from "lit";
import type { Remark, ReviewView, Verdict } from "../engine/analysis";
import * as wording from "../wording/playground";
import { button } from "./controls";
import { diagnosis } from "./diagnosis";
import { debugAt, shownReading, shownVerdict } from "./state/bot";
import { type PageStore, tabOf } from "./state/page";
import { askForReview, backToReviewed, reviewStatus, showBetterJump } from "./state/review";

export interface ReviewProps {
  review: ReviewView | undefined;
  error: string | undefined;
  seek(step: number): void;
  retry(): void;
  revealBoard(): void;
}

/** What stands under the list of turns: the verdict, and the one thing to do next. */
export function reviewSection(store: PageStore, props: ReviewProps): TemplateResult {
  const { review, error } = props;
  const status = reviewStatus(store.state);
  const blamed = review?.diagnosis;
  // A game that ended without a jump looks merely unfinished to the review.
  const ending = blamed
    ? undefined
    : (shownReading(store.state)?.ending ?? lossOf(shownVerdict(store.state)));
  const lead = blamed
    ? diagnosis(blamed, debugAt(store.state, blamed.step))
    : ending && remark({ tone: "bad", text: ending });
  const next = nextAction(store, props);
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
      ${blamed ? button(wording.goToJump(blamed.step), () => props.seek(blamed.step)) : nothing}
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
  { review, error, retry, revealBoard }: ReviewProps,
): { label: string; act(): void } | undefined {
  const better = review?.better;
  if (tabOf(state).gameUnderReview)
    return { label: wording.review.back, act: () => dispatch(backToReviewed) };
  if (error) return { label: wording.tryAgain, act: retry };
  if (reviewStatus(state) === "offered")
    return { label: wording.review.ask, act: () => dispatch(askForReview) };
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
