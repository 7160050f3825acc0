// Starting as a new player, on a computer that several people share.

import { html, nothing, type TemplateResult } from "lit";
import { t } from "../site/i18n";
import { button } from "./controls";
import { seed } from "./panel";
import { type PageStore, tabOf } from "./state/page";
import { startAsNewPlayer } from "./state/play";

export function newPlayerButton({ dispatch }: PageStore): TemplateResult {
  const start = (): void => {
    if (confirm(t("new-player-confirm"))) dispatch(startAsNewPlayer, seed());
  };
  return button(t("new-player"), start, { kind: "plain" });
}

/** The offer to somebody whose link has opened an attempt that may be another pupil's. */
export function resumedNotice(store: PageStore): TemplateResult | typeof nothing {
  return tabOf(store.state).isResumed
    ? html`<span class="resumed">${t("new-player-offer")} ${newPlayerButton(store)}</span>`
    : nothing;
}
