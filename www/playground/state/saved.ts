// What of the page outlasts a reload. docs/playground.md gives the format.

import type { Words } from "../../engine/core";
import { newGame } from "../../store/game";
import { type PageState, TABS, type Tab } from "./page";

export interface SavedPage {
  games: Partial<Record<Tab, Words>>;
  hasAids: boolean;
  rival: string | undefined;
  seenBombs: readonly string[];
}

export function savedPage({ tabs, rival, seenBombs }: PageState): SavedPage {
  const games = Object.entries(tabs).map(([tab, { game, reviewed }]) => {
    const { words, step } = reviewed ?? game;
    return [tab, step === undefined ? words : { ...words, step: String(Math.min(step, 1000)) }];
  });
  const hasAids = tabs.play?.game.hasAids ?? true;
  return { games: Object.fromEntries(games), hasAids, rival, seenBombs };
}

export function restorePage(page: PageState, saved = savedPage(page), log = page.log): PageState {
  const { games, hasAids, rival, seenBombs } = saved;
  const tabs = TABS.flatMap((tab) =>
    games[tab] ? [[tab, { game: { ...newGame(games[tab]), hasAids } }]] : [],
  );
  return { ...page, tabs: Object.fromEntries(tabs), rival, seenBombs, log };
}
