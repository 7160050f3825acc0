// The end of the visitor's game: the scores, and where to go from here.

import { html, nothing, type TemplateResult } from "lit";
import { singleClick } from "../element/controls/buttons";
import { Game, linkOf, viewOf } from "../element/engine/core";
import { restart } from "../element/store/moves";
import { isLocal, pageAddress } from "./address";
import { bestWin, score } from "./mission";
import { seed } from "./panel";
import { moveBomb } from "./state/level";
import { type PageStore, tabOf, updateGame } from "./state/page";
import { isLadderComplete, ladder, ladderLevelOf, offerGame, playLevel } from "./state/play";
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
  const { game } = tabOf(state);
  const view = viewOf(game);
  const par = game.par();
  const jumps = view.score?.jumps;
  const level = jumps && !view.isBorrowed && ladderLevelOf(game);
  const next = level && ladder()[level.index + 1];
  const review = resultOf(state, reviewJob).value;
  const lead = review?.diagnosis
    ? { tone: "bad", text: review.diagnosis.sentence }
    : review?.verdict;
  const button = (label: string, act: () => void, isPrimary = false): TemplateResult =>
    html`<button type="button" class="button ${isPrimary ? "primary" : ""}" @click=${singleClick(act)}>${label}</button>`;
  // Only Share can warn of a link that works on no other machine.
  const share = (): void => {
    dispatch(offerGame);
    if (isLocal()) props.openShare();
    else send(game).catch(props.openShare);
  };
  const starting = (start: () => void) => (): void => {
    start();
    props.focusBoard();
  };

  return html`<section class="mission result" aria-label=${wording.result.name}>
    <div>
      <h2 class=${jumps ? "won" : "lost"}>${wording.headline(view, par)}</h2>
      ${
        next
          ? button(
              wording.nextLevel(next.name),
              starting(() => dispatch(playLevel, new Game(next.params))),
              true,
            )
          : nothing
      }
      <p class="soft">${level && isLadderComplete(state) ? wording.ladderComplete : nothing} ${bestWin(store)}</p>
    </div>
    <dl class="scores">
      ${score(view.isBorrowed ? wording.result.linked : wording.result.you, { jumps, isHelped: view.isHelped })}
      ${view.beat && score(wording.result.sender, view.beat)} ${score(wording.result.par, { jumps: par })}
    </dl>
    <p class="remark ${lead?.tone ?? "pending"}" aria-hidden="true"><span>${lead?.text}</span></p>
    <div class="bar">
      ${view.isBorrowed ? nothing : button(wording.result.send, share, !next && !!jumps)}
      ${button(
        view.isBorrowed ? wording.watch.action : wording.result.again,
        starting(() => dispatch(updateGame, restart)),
        !jumps || view.isBorrowed,
      )}
      ${button(
        wording.result.newBomb,
        starting(() => dispatch(moveBomb, seed())),
      )}
    </div>
  </section>`;
}

/** It rejects where the system has no share sheet. To close the sheet unused is no failure. */
async function send(game: Game): Promise<void> {
  const url = `${pageAddress()}#${linkOf(game, "result")}`;
  await navigator.share({ text: wording.message(viewOf(game)), url }).catch((error: Error) => {
    if (error.name !== "AbortError") throw error;
  });
}
