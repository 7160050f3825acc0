// The actions that choose a tab and its level. They take a seed, so that they stay pure.

import {
  awaitingBot,
  edited,
  Game,
  inMode,
  ladderSlug,
  numberLevels,
  officialLevels,
  type Param,
  practice,
  sideEffects,
  type Variant,
  viewOf,
  withRandomBomb,
  withRandomLevel,
} from "../../element/engine/core";
import { errorMessage } from "../../element/i18n/errors";
import { type PageState, showGame, type Tab, tabOf, updateTab } from "./page";
import { nextLadderLevel } from "./play";

/** The parameters of a level that have a field. */
export const FIELDS = ["size", "start", "bomb", "turns"] as const;

export function chooseTab(page: PageState, tab: Tab, seed: number): PageState {
  const next = page.tabs[tab] ? page : carryLevel(page, tab, tabOf(page).game, seed);
  return next === page && tab === page.tab && !page.linkError
    ? page
    : { ...next, tab, linkError: undefined };
}

/** Gives a tab the level of another game, but never a bomb that is hidden there. */
export function carryLevel(page: PageState, tab: Tab, from: Game, seed: number): PageState {
  // A fresh page has no level to carry, and shows the opening game.
  if (tab === "watch" && !page.tabs[page.tab]) return updateTab(page, tab, {});
  // Somebody who has chosen no level yet is better off with one that suits the tab.
  const isDefaultLevel = from.equals(page.opening.game);
  if (isDefaultLevel && tab === "bot")
    return startLevel(page, tab, firstBotLevel("warmer-colder"), seed);
  if (isDefaultLevel && tab === "play") return startLevel(page, tab, nextLadderLevel(page), seed);
  return startLevel(page, tab, inMode(from, "watch"), seed);
}

/** For a player who has chosen no level: an official one whose windows are legible. */
export function firstBotLevel(variant: Variant): Game {
  const level = officialLevels(variant).find(({ slug }) => slug.endsWith("lesser-jumps"));
  return new Game({ ...level?.params, jumps: "" });
}

/** Changes one parameter of the current level. */
export function editLevel(page: PageState, param: Param, text: string, seed: number): PageState {
  const { game, typo } = tabOf(page);
  let next: Game | undefined;
  try {
    next = edited(game, param, text, seed);
  } catch (error) {
    if (typo?.param === param && typo.text === text) return page;
    return updateTab(page, page.tab, { typo: { param, text, message: errorMessage(error) } });
  }
  if (!next) return updateTab(page, page.tab, { typo: undefined });
  const moved = sideEffects(game, param, next);
  const notice = moved.length > 0 ? moved : undefined;
  return updateTab(startLevel(page, page.tab, next, seed), page.tab, { notice });
}

/** A level from a menu. The strategy stays, if it can play there. */
export function chooseLevel(page: PageState, level: Game, seed: number): PageState {
  const { strategy } = tabOf(page).game.params("level");
  const game = new Game({ ...level.params("level"), strategy });
  return startLevel(page, page.tab, game, seed);
}

export function chooseRandomLevel(page: PageState, seed: number): PageState {
  return chooseLevel(page, withRandomLevel(tabOf(page).game, seed), seed + 1);
}

/** Guess the number, from 1 to 100. */
export function chooseNumbers(page: PageState, seed: number): PageState {
  const level = numberLevels().find(({ slug }) => slug === "up-to-100");
  return chooseLevel(page, new Game({ ...level?.params }), seed);
}

/** In Play: the same level, with a new bomb if that is fixed. */
export function startNewGame(page: PageState, seed: number): PageState {
  return showGame(page, "play", practice(tabOf(page, "play").game, seed));
}

export function moveBomb(page: PageState, seed: number): PageState {
  const { game } = tabOf(page);
  // Play draws a bomb of its own for any level that has one.
  const isDrawn = page.tab === "play" && viewOf(game).bombKind === "fixed";
  return startLevel(page, page.tab, isDrawn ? game : withRandomBomb(game, seed), seed + 1);
}

/** The level of a game from its start, as a tab plays it. */
export function startLevel(page: PageState, tab: Tab, level: Game, seed: number): PageState {
  // Beside the editor no strategy plays: the board waits for the bot's jumps.
  if (tab === "bot" || tab === "log") return showGame(page, tab, awaitingBot(level));
  if (tab !== "play") return showGame(page, tab, inMode(level, tab === "compare" ? "watch" : tab));
  const game = practice(level, seed);
  return showGame(page, tab, (ladderSlug(game) && page.attempts.resume(game)) || game);
}
