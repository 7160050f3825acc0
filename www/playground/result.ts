// The end of the visitor's game: the scores, and where to go from here.

import { html, nothing, type TemplateResult } from "lit";
import { singleClick } from "../controls/buttons";
import { gameOf, ladder, viewOf, type Words, writeLink } from "../engine/core";
import { restart } from "../store/moves";
import * as wording from "../wording/play";
import { isLocal, pageAddress } from "./address";
import { score } from "./mission";
import { seed } from "./panel";
import { ladderLevelOf } from "./state/ladder";
import { moveBomb } from "./state/level";
import { type PageStore, tabOf, updateShownGame } from "./state/page";
import { playLevel } from "./state/play";

export interface ResultProps {
  openShare(): void;
  /** Called after a button that starts a game, and so takes itself off the page. */
  focusBoard(): void;
}

export function result({ state, dispatch }: PageStore, props: ResultProps): TemplateResult {
  const { words } = tabOf(state).game;
  const view = viewOf(words);
  const par = gameOf(words).par();
  const jumps = view.score?.jumps;
  const level = jumps && ladderLevelOf(words);
  const next = level && ladder()[level.index + 1];
  const button = (label: string, act: () => void, isPrimary = false): TemplateResult =>
    html`<button type="button" class="button ${isPrimary ? "primary" : ""}" @click=${singleClick(act)}>${label}</button>`;
  // Only Share can warn of a link that works on no other machine.
  const share = (): void =>
    isLocal() ? props.openShare() : void send(words).catch(props.openShare);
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
              starting(() => dispatch(playLevel, next.words)),
              true,
            )
          : nothing
      }
    </div>
    <dl class="scores">
      ${score(wording.result.you, { jumps, isHelped: view.isHelped })}
      ${view.beat && score(wording.result.sender, view.beat)} ${score(wording.result.par, { jumps: par })}
    </dl>
    <div class="bar">
      ${button(wording.result.send, share, !next && !!jumps)}
      ${button(
        wording.result.again,
        starting(() => dispatch(updateShownGame, restart)),
        !jumps,
      )}
      ${button(
        wording.result.newBomb,
        starting(() => dispatch(moveBomb, seed())),
      )}
    </div>
  </section>`;
}

/** It rejects where the system has no share sheet. To close the sheet unused is no failure. */
async function send(words: Words): Promise<void> {
  const url = `${pageAddress()}#${writeLink(gameOf(words).words("result", 0))}`;
  await navigator.share({ text: wording.message(viewOf(words)), url }).catch((error: Error) => {
    if (error.name !== "AbortError") throw error;
  });
}
