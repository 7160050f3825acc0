// The end of the visitor's game: the scores, and where to go from here.

import { html, nothing, type TemplateResult } from "lit";
import { singleClick } from "../element/controls/buttons";
import { Game, headline, par, viewOf } from "../element/engine/core";
import { translator } from "../site/i18n";
import { isLocal, pageAddress } from "./address";
import { nameField } from "./controls";
import { bestWin, score, senderScore } from "./mission";
import { resumedNotice } from "./new-player";
import { seed } from "./panel";
import { resultText } from "./result-text";
import { startNewGame } from "./state/level";
import { type PageState, type PageStore, tabOf } from "./state/page";
import * as play from "./state/play";
import { resultOf } from "./state/results";
import { reviewJob } from "./state/review";

export interface ResultProps {
  openShare(): void;
  /** Called after a button that starts a game, and so takes itself off the page. */
  focusBoard(): void;
}

export function result(store: PageStore, props: ResultProps): TemplateResult {
  const { state, dispatch } = store;
  const { game, isSent } = tabOf(state);
  const view = viewOf(game);
  const { t, say } = translator().for(view);
  const sender = play.senderOf(state);
  const jumps = view.score?.jumps;
  const level = jumps && !view.fromSharedLink && !isSent && play.ladderLevelOf(game);
  const next = level && play.ladder()[level.index + 1];
  const review = resultOf(state, reviewJob).value;
  const lead = review?.diagnosis ? { tone: "bad", text: review.diagnosis.text } : review?.verdict;
  const button = (label: string, act: () => void, isPrimary = false): TemplateResult =>
    html`<button type="button" class="button ${isPrimary ? "primary" : ""}" @click=${singleClick(act)}>${label}</button>`;
  // Only Share can warn of a link that works on no other machine.
  const share = (): void => {
    dispatch(play.offerGame);
    if (isLocal()) props.openShare();
    else send(store.state).catch(props.openShare);
  };
  const starter = (
    label: string,
    action: (page: PageState) => PageState,
    isPrimary = false,
  ): TemplateResult => {
    const start = (): void => {
      dispatch(action);
      props.focusBoard();
    };
    return button(label, start, isPrimary);
  };
  const isSendMain = !view.fromSharedLink && !next && (!!jumps || !!isSent);
  const isRestartMain = !isSendMain && !next;
  // In practice there is nothing to gain from a second try at a bomb that has been shown.
  const isPractice = !isSent && !view.fromSharedLink && view.bombKind === "fixed";
  const again = view.fromSharedLink ? t("try-it") : t("try-again");
  const restart = isPractice
    ? starter(t("new-bomb"), (page) => startNewGame(page, seed()), isRestartMain)
    : starter(again, (page) => play.tryAgain(page, seed()), isRestartMain);

  return html`<section class="mission result" aria-label=${t("result")}>
    <div>
      <h2 class=${jumps ? "won" : "lost"}>${say(headline(game))}</h2>
      ${next ? starter(t("ladder-next", { slug: next.slug }), (page) => play.playLevel(page, new Game(next.params)), true) : nothing}
      <p class="soft">${level && play.isLadderComplete(state) ? t("ladder-complete") : nothing} ${bestWin(store)}
        ${sender.replay && html`<a href="#${sender.replay}">${sender.name ? t("watch-named", { name: sender.name }) : t("watch-sender")}</a>`}
        ${resumedNotice(store)}</p>
    </div>
    <dl class="scores">
      ${score(view.fromSharedLink ? t("score-linked") : t("score-you"), { jumps, isHelped: view.isHelped })}
      ${senderScore(state, t("score-sender"))} ${score(t("score-par"), { jumps: par(game) }, undefined, t("score-par-title"))}
    </dl>
    <p class="remark ${lead?.tone ?? "pending"}" aria-hidden="true"><span>${say(lead?.text ?? [])}</span></p>
    <div class="bar">
      ${isSent && !view.fromSharedLink ? nameField(store) : nothing}
      ${view.fromSharedLink ? nothing : button(t("send-result"), share, isSendMain)} ${restart}
    </div>
  </section>`;
}

/** Rejects if the system has no share sheet. Dismissing the sheet is not an error. */
async function send(page: PageState): Promise<void> {
  const url = `${pageAddress()}#${play.resultLink(page)}`;
  const text = resultText(viewOf(tabOf(page).game));
  await navigator.share({ text, url }).catch((error: Error) => {
    if (error.name !== "AbortError") throw error;
  });
}
