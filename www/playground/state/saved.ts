// What of the page outlasts a reload. docs/playground.md gives the format.

import type { Words } from "../../engine/core";
import { newGame } from "../../store/game";
import { type Log, type PageState, TABS, type Tab } from "./page";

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
  return {
    games: Object.fromEntries(games),
    hasAids: tabs.play?.game.hasAids ?? true,
    rival,
    seenBombs,
  };
}

export function restorePage(
  page: PageState,
  saved: Partial<SavedPage> = {},
  log?: Partial<Log>,
): PageState {
  const { games = {}, hasAids = true, rival, seenBombs = [] } = saved;
  const tabs = TABS.flatMap((tab) =>
    games[tab] ? [[tab, { game: { ...newGame(games[tab]), hasAids } }]] : [],
  );
  return {
    ...page,
    tabs: Object.fromEntries(tabs),
    rival,
    seenBombs,
    log: { text: log?.text ?? "", given: log?.given ?? {} },
  };
}
