import { html, nothing, type TemplateResult } from "lit";
import { viewOf } from "../element/engine/core";
import type { Translator } from "../element/i18n/translator";
import { seek } from "../element/store/game";
import { translator } from "../site/i18n";
import type { DiagnosisReport, Remark, ReviewView } from "./analysis/engine";
import { button } from "./controls";
import { diagnosis } from "./diagnosis";
import { accountOf } from "./state/account";
import { isDiagnosisInResults } from "./state/bot";
import { type PageState, type PageStore, tabOf, updateGame } from "./state/page";
import { resultOf, updateResult } from "./state/results";
import {
  askForReview,
  backToReviewed,
  reviewJob,
  reviewStatus,
  showBetterJump,
} from "./state/review";

/** The section under the list of turns: the verdict, and the one thing to do next. */
export function reviewSection(store: PageStore, revealBoard: () => void): TemplateResult {
  const { error, value } = resultOf(store.state, reviewJob);
  const review = shownReview(store.state);
  const status = reviewStatus(store.state);
  const account = accountOf(store.state);
  const words = translator().for(viewOf(tabOf(store.state).game));
  const { t, say } = words;
  const blamed = shownDiagnosis(store.state);
  const ending = account?.ending.length
    ? remark({ tone: "bad", text: account.ending }, words)
    : undefined;
  const lead = blamed
    ? html`${diagnosis(blamed, words)} ${blamed.note && html`<p class="soft small">${say(blamed.note)}</p>`}`
    : ending;
  const isRepeat = isDiagnosisInResults(store.state);
  const next = nextAction(store, words, revealBoard);
  const press = ({ target }: Event): void => {
    // The button may be gone afterwards, so the focus goes to the review.
    (target as Element).closest("section")?.focus({ preventScroll: true });
    next?.act();
  };
  const goTo = ({ turn, step }: DiagnosisReport): TemplateResult =>
    button(account ? t("review-go-to-turn", { turn }) : t("review-go-to-jump", { turn }), () =>
      store.dispatch(updateGame, (state) => seek(state, step)),
    );
  return html`
    <section class="review ${status}" aria-label=${t("review-name")} tabindex="-1">
      <div role="status">
        ${status === "barred" ? html`<p class="soft">${t("review-barred")}</p>` : nothing}
        ${error ? html`<p class="lost">${say(error)}</p>` : isRepeat ? nothing : (lead ?? (review && findings(review, words)))}
      </div>
      ${blamed && goTo(blamed)}
      ${status === "wanted" && !value && !error ? html`<p class="soft">${t("review-pending")}</p>` : nothing}
      ${next && button(next.label, press)}
      ${lead && review ? html`<details><summary>${t("review-more")}</summary>${findings(review, words)}</details>` : nothing}
    </section>`;
}

/** A log that lacks its first turns, or their number, shows nothing about a guaranteed win. */
export function shownReview(page: PageState): ReviewView | undefined {
  const isWon = viewOf(tabOf(page).game).outcome === "won";
  const isUnfounded = accountOf(page)?.hasAllTurns === false && !isWon;
  return isUnfounded ? undefined : resultOf(page, reviewJob).value;
}

export function remark({ tone, text }: Remark, { say }: Translator): TemplateResult {
  return html`<p class="remark ${tone}"><span>${say(text)}</span></p>`;
}

/** A run or a log has seen more than the jumps, so its diagnosis replaces the review's. */
function shownDiagnosis(page: PageState): DiagnosisReport | undefined {
  return (accountOf(page) ?? shownReview(page))?.diagnosis ?? undefined;
}

function nextAction(
  { state, dispatch }: PageStore,
  { t }: Translator,
  revealBoard: () => void,
): { label: string; act(): void } | undefined {
  const { error } = resultOf(state, reviewJob);
  const better = (shownDiagnosis(state) ?? shownReview(state))?.better;
  const { mode, outcome, isHelped } = viewOf(tabOf(state).game);
  const isHelp = mode === "play" && !outcome && !isHelped;
  if (tabOf(state).reviewed)
    return { label: t("review-back"), act: () => dispatch(backToReviewed) };
  const retry = (page: PageState): PageState => updateResult(page, reviewJob, { error: undefined });
  if (error) return { label: t("try-again"), act: () => dispatch(retry) };
  if (reviewStatus(state) === "offered") {
    const label = isHelp ? t("review-ask-as-help") : t("review-ask");
    return { label, act: () => dispatch(askForReview) };
  }
  if (!better) return undefined;
  const act = (): void => {
    dispatch(showBetterJump, better);
    revealBoard();
  };
  return { label: t("review-show-jump", { window: better.to }), act };
}

function findings(review: ReviewView, words: Translator): TemplateResult {
  const { verdict, bounds, isUnwinnable } = review;
  const tally = review.tally ? [review.tally] : [];
  const lead: Remark = isUnwinnable ? { tone: "doubtful", text: [bounds] } : verdict;
  const rest = isUnwinnable ? [...verdict.text, ...tally] : [...tally, bounds];
  return html`${remark(lead, words)}<p class="soft">${words.say(rest)}</p>`;
}
