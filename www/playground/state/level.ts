// The actions that choose a tab and its level. A seed stands in for chance.

import {
  gameOf,
  officialLevels,
  randomLevel,
  type Variant,
  viewOf,
  type Word,
  type Words,
} from "../../engine/core";
import { isSame } from "../../store/store";
import { levelToClimb } from "./ladder";
import { bombKey, isOpening, type PageState, showGame, type Tab, tabOf, updateTab } from "./page";

/** The words of a level that have a field. */
export const FIELDS = ["size", "start", "bomb", "turns"] as const;

/** The level of a game, spelt out, with what was typed wherever that has a problem. */
export function levelOf(words: Words): Words {
  const { mode, problems } = viewOf(words);
  const level = gameOf(words).words(mode === "play" ? "challenge" : "level", 0);
  const refused = FIELDS.filter((field) => problems.some(({ word }) => word === field));
  return { ...level, mode, ...Object.fromEntries(refused.map((word) => [word, words[word]])) };
}

export function chooseTab(page: PageState, tab: Tab, seed: number): PageState {
  const next = page.tabs[tab] ? page : carryLevel(page, tab, tabOf(page).game.words, seed);
  return { ...next, tab, linkError: undefined };
}

/** Gives a tab the level of another game, but never a bomb that is hidden there. */
export function carryLevel(page: PageState, tab: Tab, from: Words, seed: number): PageState {
  const level = gameOf(from).words("level", 0);
  // A fresh page has no level to carry, and shows the opening game.
  if (tab === "watch" && !page.tabs[page.tab]) return updateTab(page, tab, {});
  if (tab === "bot" && isOpening(from))
    return startLevel(page, tab, firstBotLevel("warmer-colder"), seed);
  if (tab !== "play") return startLevel(page, tab, level, seed);
  // Somebody who has chosen no level yet is better off at the foot of the ladder.
  if (isOpening(from)) return showGame(page, tab, levelToClimb(page.scores));
  const words = { ...level, mode: tab };
  return viewOf(from).bombKind === "evasive"
    ? showGame(page, tab, words)
    : withNewBomb(page, tab, words, seed);
}

/** For a player who has chosen no level: an official one whose windows are legible. */
export function firstBotLevel(variant: Variant): Words {
  return officialLevels(variant).find(({ slug }) => slug.endsWith("lesser-jumps"))?.words ?? {};
}

/** Changes some words of the level on show. */
export function changeLevel(page: PageState, change: Words, seed: number): PageState {
  const level = levelOf(tabOf(page).game.words);
  const words = { ...level, ...change };
  const [typed, ...others] = Object.keys(change) as Word[];
  const problem = others.length === 0 && viewOf(words).problems.find(({ word }) => word === typed);
  if (problem && problem.word !== "strategy") {
    const typo = { ...problem, text: words[problem.word] ?? "" };
    return isSame(typo, tabOf(page).typo ?? {}) ? page : updateTab(page, page.tab, { typo });
  }
  if (isSame(levelOf(wordsFor(page.tab, words)), level))
    return updateTab(page, page.tab, { typo: undefined });
  // The numbers, the start and the bomb make way, where they no longer fit.
  const fits = (word: Word, all: Words): boolean =>
    viewOf(all).problems.every((each) => each.word !== word);
  const fitted = { ...words };
  for (const word of ["numbers", "start"] as const) if (!fits(word, words)) delete fitted[word];
  return (fits("bomb", fitted) ? startLevel : withNewBomb)(page, page.tab, fitted, seed);
}

export function chooseRandomLevel(page: PageState, seed: number): PageState {
  return changeLevel(page, randomLevel(viewOf(tabOf(page).game.words).variant, seed), seed + 1);
}

export function startNewGame(page: PageState, seed: number): PageState {
  return startLevel(page, page.tab, levelOf(tabOf(page).game.words), seed);
}

export function moveBomb(page: PageState, seed: number): PageState {
  return withNewBomb(page, page.tab, levelOf(tabOf(page).game.words), seed);
}

/** Every game in Play has a bomb of its own, since the visitor may know the last one. */
function startLevel(page: PageState, tab: Tab, level: Words, seed: number): PageState {
  if (tab === "play" && level.bomb !== "evasive") return withNewBomb(page, tab, level, seed);
  return showGame(page, tab, wordsFor(tab, level));
}

function withNewBomb(page: PageState, tab: Tab, level: Words, seed: number): PageState {
  const words = wordsFor(tab, { ...level, bomb: gameOf(level).withRandomBomb(seed).bomb });
  // To draw a window that once had a bomb is mere chance, and no help.
  const seenBombs = page.seenBombs.filter((key) => key !== bombKey(words));
  return showGame({ ...page, seenBombs }, tab, words);
}

/** Beside the editor no strategy plays: the board waits for the bot's jumps. */
export function wordsFor(tab: Tab, level: Words): Words {
  if (tab === "bot" || tab === "log") return { ...level, strategy: undefined, jumps: "" };
  return tab === "play" || tab === "hide" ? { ...level, mode: tab } : level;
}
