import { html, nothing, type TemplateResult } from "lit";
import { type LadderLevel, ladder, writeLink } from "../engine/core";
import * as wording from "../wording/play";
import { ladderLevelOf } from "./state/ladder";
import { type PageStore, tabOf } from "./state/page";
import { playLevel } from "./state/play";

/** The ladder's levels, each an ordinary link that can be copied. */
export function ladderList(
  { state, dispatch }: PageStore,
  revealBoard: () => void,
): TemplateResult {
  const shown = ladderLevelOf(tabOf(state).game.words);
  const item = ({ slug, name, words }: LadderLevel, index: number): TemplateResult => {
    const jumps = state.scores[slug];
    // Followed as a link, it would count as a challenge that somebody sent.
    const open = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (slug !== shown?.slug) dispatch(playLevel, words);
      revealBoard();
    };
    return html`<li><a href="#${writeLink(words)}" class=${jumps ? "won" : ""} title=${name}
      aria-current=${slug === shown?.slug} @click=${open}><b>${index + 1}</b>
      <span>${name} ${jumps ? html`<small>${wording.wonIn(jumps)}</small>` : nothing}</span></a></li>`;
  };
  return html`<nav class="ladder" aria-label=${wording.ladder}><ol>${ladder().map(item)}</ol></nav>`;
}
