// Starting as a new player, on a computer that several people share.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "./controls";
import { seed } from "./panel";
import { type PageStore, tabOf } from "./state/page";
import { startAsNewPlayer } from "./state/play";
import { newPlayer as wording } from "./wording/play";

export function newPlayerButton({ dispatch }: PageStore): TemplateResult {
  const start = (): void => {
    if (confirm(wording.confirm)) dispatch(startAsNewPlayer, seed());
  };
  return button(wording.action, start, { kind: "plain" });
}

/** The offer to somebody whose link has opened an attempt that may be another pupil's. */
export function resumedNotice(store: PageStore): TemplateResult | typeof nothing {
  return tabOf(store.state).isResumed
    ? html`<span class="resumed">${wording.resumed} ${newPlayerButton(store)}</span>`
    : nothing;
}
