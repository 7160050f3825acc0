// What of the page outlasts a reload. docs/playground.md gives the format.

import type { Words } from "../../engine/core";
import { newGame } from "../../store/game";
import { type PageState, TABS, type Tab } from "./page";

export type SavedPage = Partial<Record<Tab, Words>> &
  Pick<PageState, "rival" | "botSide" | "seenBombs"> & {
    hasAids: boolean;
    isSent: boolean;
    pasted: PageState["log"];
  };

/** A longer one is refused anyway, and would leave the visitor's code no room. */
const LONGEST_SAVED_LOG = 1_000_000;

/** It has every key, whether or not there is a value for it. */
export function savedPage({ tabs, rival, botSide, seenBombs, log }: PageState): SavedPage {
  const games = TABS.map((tab) => {
    const { words, step } = tabs[tab]?.gameUnderReview ?? tabs[tab]?.game ?? {};
    return [tab, step === undefined ? words : { ...words, step: String(Math.min(step, 1000)) }];
  });
  const hasAids = tabs.play?.game.hasAids ?? true;
  const isSent = !!tabs.play?.isSent;
  const pasted = { text: log.text.length > LONGEST_SAVED_LOG ? "" : log.text, given: log.given };
  return { ...Object.fromEntries(games), hasAids, isSent, rival, botSide, seenBombs, pasted };
}

export function restorePage(page: PageState, saved: SavedPage): PageState {
  const { hasAids, isSent, rival, botSide, seenBombs, pasted: log } = saved;
  const tabs = TABS.flatMap((tab) =>
    saved[tab]
      ? [[tab, { game: { ...newGame(saved[tab]), hasAids }, isSent: tab === "play" && isSent }]]
      : [],
  );
  return { ...page, tabs: Object.fromEntries(tabs), rival, botSide, seenBombs, log };
}
