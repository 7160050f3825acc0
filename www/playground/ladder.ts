import { html, nothing, type TemplateResult } from "lit";
import { Game, type NamedLevel, writeLink } from "../element/engine/core";
import { t } from "../site/i18n";
import { inPlace } from "./controls";
import { type PageStore, tabOf } from "./state/page";
import { isLadderComplete, ladder, ladderLevelOf, playLevel } from "./state/play";

/** The ladder's levels, each an ordinary link that can be copied. */
export function ladderList(
  { state, dispatch }: PageStore,
  revealBoard: () => void,
): TemplateResult {
  const shown = ladderLevelOf(tabOf(state).game);
  const item = ({ slug, params }: NamedLevel, index: number): TemplateResult => {
    const name = t("ladder-name", { slug });
    const jumps = state.scores[slug];
    // Followed as a link, it would count as a challenge that somebody sent.
    const open = inPlace(() => {
      if (slug !== shown?.slug) dispatch(playLevel, new Game(params));
      revealBoard();
    });
    return html`<li><a href="#${writeLink(params)}" class=${jumps ? "won" : ""} title=${name}
      aria-current=${slug === shown?.slug} @click=${open}><b>${index + 1}</b>
      <span>${name} ${jumps ? html`<small>${t("ladder-won-in", { jumps })}</small>` : nothing}</span></a></li>`;
  };
  return html`<nav class="ladder" aria-label=${t("ladder")}><ol>${ladder().map(item)}</ol>
    ${isLadderComplete(state) ? html`<p class="won">${t("ladder-complete")}</p>` : nothing}</nav>`;
}
