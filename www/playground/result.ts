// The end of the visitor's game: the scores, and where to go from here.

import { html, nothing, type TemplateResult } from "lit";
import { singleClick } from "../element/controls/buttons";
import { Game, headline, par, viewOf } from "../element/engine/core";
import { inTerms } from "../element/wording/element";
import { isLocal, pageAddress } from "./address";
import { nameField } from "./controls";
import { bestWin, score, senderScore } from "./mission";
import { resumedNotice } from "./new-player";
import { seed } from "./panel";
import { startNewGame } from "./state/level";
import { type PageState, type PageStore, tabOf } from "./state/page";
import * as play from "./state/play";
import { resultOf } from "./state/results";
import { reviewJob } from "./state/review";
import * as wording from "./wording/play";

export interface ResultProps {
  openShare(): void;
  /** Called after a button that starts a game, and so takes itself off the page. */
  focusBoard(): void;
}

export function result(store: PageStore, props: ResultProps): TemplateResult {
  const { state, dispatch } = store;
  const { game, isSent } = tabOf(state);
  const view = viewOf(game);
  const sender = play.senderOf(state);
  const jumps = view.score?.jumps;
  const level = jumps && !view.fromSharedLink && !isSent && play.ladderLevelOf(game);
  const next = level && play.ladder()[level.index + 1];
  const review = resultOf(state, reviewJob).value;
  const lead = review?.diagnosis
    ? { tone: "bad", text: review.diagnosis.sentence }
    : review?.verdict;
  const button = (label: string, act: () => void, isPrimary = false): TemplateResult =>
    html`<button type="button" class="button ${isPrimary ? "primary" : ""}" @click=${singleClick(act)}>${inTerms(view, label)}</button>`;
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
  const again = view.fromSharedLink ? wording.watch.action : wording.result.again;
  const restart = isPractice
    ? starter(wording.result.newBomb, (page) => startNewGame(page, seed()), isRestartMain)
    : starter(again, (page) => play.tryAgain(page, seed()), isRestartMain);

  return html`<section class="mission result" aria-label=${wording.result.name}>
    <div>
      <h2 class=${jumps ? "won" : "lost"}>${inTerms(view, headline(game))}</h2>
      ${next ? starter(wording.nextLevel(next.name), (page) => play.playLevel(page, new Game(next.params)), true) : nothing}
      <p class="soft">${level && play.isLadderComplete(state) ? wording.ladderComplete : nothing} ${bestWin(store)}
        ${sender.replay && html`<a href="#${sender.replay}">${wording.watchSender(sender.name)}</a>`}
        ${resumedNotice(store)}</p>
    </div>
    <dl class="scores">
      ${score(view.fromSharedLink ? wording.result.linked : wording.result.you, { jumps, isHelped: view.isHelped })}
      ${senderScore(state, wording.result.sender)} ${score(wording.result.par, { jumps: par(game) })}
    </dl>
    <p class="remark ${lead?.tone ?? "pending"}" aria-hidden="true"><span>${inTerms(view, lead?.text ?? "")}</span></p>
    <div class="bar">
      ${isSent && !view.fromSharedLink ? nameField(store) : nothing}
      ${view.fromSharedLink ? nothing : button(wording.result.send, share, isSendMain)} ${restart}
    </div>
  </section>`;
}

/** It rejects where the system has no share sheet. To close the sheet unused is no failure. */
async function send(page: PageState): Promise<void> {
  const url = `${pageAddress()}#${play.resultLink(page)}`;
  const text = wording.message(viewOf(tabOf(page).game));
  await navigator.share({ text, url }).catch((error: Error) => {
    if (error.name !== "AbortError") throw error;
  });
}
