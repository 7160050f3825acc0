// The page's state, and the actions that all its tabs share.

import type { Theme } from "../../board/preferences";
import { LAYERS, type Layer } from "../../board/scene";
import { type CodeState, NO_CODE } from "../../bots/code";
import type { Run } from "../../bots/run";
import type { LogReading, Verdict } from "../../engine/analysis";
import { gameOf, type Problem, viewOf, type Words } from "../../engine/core";
import { type GameState, lastStep, newGame, open } from "../../store/game";
import { markHelped } from "../../store/moves";
import { isSame, type Store } from "../../store/store";
import { type Scores, withScore, withWin } from "./ladder";

/** Each has a game of its own. The last two are the halves of Your bot. */
export const TABS = ["watch", "play", "hide", "compare", "bot", "log"] as const;

export type Tab = (typeof TABS)[number];

export interface PageState {
  readonly tab: Tab;
  /** A tab gets its game at the first visit. */
  readonly tabs: Partial<Record<Tab, TabState>>;
  /** Why the address shows no game. */
  readonly linkError?: string;
  readonly layers: readonly Layer[];
  readonly theme: Theme;
  /** The last bombs that were on show, in any tab. To play against one is to have had help. */
  readonly seenBombs: readonly string[];
  readonly scores: Scores;
  readonly isHeatMapFirst?: boolean;
  /** The second strategy in Compare, once the visitor has chosen one. */
  readonly rival?: string;
  /** Where in Compare the visitor's bot plays, in place of a strategy, and its last game there. */
  readonly botSide?: Side;
  readonly botGame?: BotEntry & { verdict: Verdict };
  readonly code: CodeState;
  readonly run?: Run;
  /** The last games of a bot that were on show. They have its debug output, which no link has. */
  readonly verdicts: readonly Verdict[];
  readonly log: Log;
}

export type PageStore = Store<PageState>;

export type Side = "first" | "second";

/** A bot and a level to play it on. */
export type BotEntry = Pick<Run, "language" | "code" | "version" | "level">;

export interface TabState {
  readonly game: GameState;
  /** Whether the game came by somebody's link, and was not chosen here. */
  readonly isSent?: boolean;
  readonly wantsReview?: boolean;
  /** The game that was reviewed, while a better one is on show in its place. */
  readonly gameUnderReview?: GameState;
  /** Text in a field of the level that makes no sense. The game stays as it was. */
  readonly typo?: Problem & { text: string };
}

export interface Log {
  readonly text: string;
  /** What the visitor has said of its level. */
  readonly given: Words;
  /** Whether its replay has yet to be put on the board. */
  readonly needsReplay?: boolean;
  readonly reading?: LogReading;
}

export const NEW_PAGE: PageState = {
  tab: "watch",
  tabs: {},
  layers: LAYERS,
  theme: "auto",
  seenBombs: [],
  scores: {},
  code: NO_CODE,
  verdicts: [],
  log: { text: "", given: {} },
};

/** What a first visitor sees: the ladder's city block, where every window is legible. */
const OPENING = { size: "44x26", start: "33,17", bomb: "15,18", turns: "14", strategy: "polygon" };
const UNVISITED: TabState = { game: { ...newGame(OPENING), isPlaying: true } };

const MOST_SEEN_BOMBS = 100;

export function isOpening(words: Words): boolean {
  return isSame({ ...words, ...OPENING }, words);
}

export function tabOf(page: PageState, tab = page.tab): TabState {
  return page.tabs[tab] ?? UNVISITED;
}

/** The game of the tab on show, and not one that its review shows for a moment in its place. */
export function ownGame(page: PageState): GameState {
  return tabOf(page).gameUnderReview ?? tabOf(page).game;
}

export function updateTab(page: PageState, tab: Tab, change: Partial<TabState>): PageState {
  const before = tabOf(page, tab);
  const after = { ...before, ...change };
  if (page.tabs[tab] && isSame(before, after)) return page;
  const next = { ...page, tabs: { ...page.tabs, [tab]: after } };
  const isNew = after.game.words !== page.tabs[tab]?.game.words || before.game.isDragging;
  if (!isNew || after.game.isDragging) return next;
  const { bomb, bombKind } = viewOf(after.game.words);
  const scores = withWin(page.scores, after.game);
  return seeBomb(
    { ...next, scores },
    bomb && bombKind === "fixed" ? bombKey(after.game.words) : undefined,
  );
}

export function updateGame(
  page: PageState,
  tab: Tab,
  change: (game: GameState) => GameState,
): PageState {
  const { game } = tabOf(page, tab);
  const next = change(game);
  return isSame(game, next) ? page : updateTab(page, tab, { game: next });
}

export function updateShownGame(
  page: PageState,
  change: (game: GameState) => GameState,
): PageState {
  return updateGame(page, page.tab, change);
}

/** Puts a game in a tab. One to watch is reviewed, and plays unless its words have a step. */
export function showGame(page: PageState, tab: Tab, words: Words): PageState {
  const isWatched = viewOf(words).mode === "watch";
  const opened = open(tabOf(page, tab).game, words);
  const hasJumps = lastStep(opened) > 0;
  const game = { ...opened, isPlaying: isWatched && hasJumps && !words.step };
  const wantsReview = isWatched && hasJumps;
  return updateTab(page, tab, {
    game,
    wantsReview,
    isSent: undefined,
    gameUnderReview: undefined,
    typo: undefined,
  });
}

export function toggleLayer(page: PageState, layer: Layer): PageState {
  const layers = LAYERS.filter((each) => page.layers.includes(each) !== (each === layer));
  return { ...page, layers };
}

/** Takes in a score that was saved, perhaps by another tab of the browser. */
export function addScore(page: PageState, slug: string, jumps: number): PageState {
  return { ...page, scores: withScore(page.scores, slug, jumps) };
}

export function setTheme(page: PageState, theme: Theme): PageState {
  return { ...page, theme };
}

/** Names a game's bomb without spelling it out. */
export function bombKey(words: Words): string {
  const { size, bomb } = gameOf(words).words("challenge", 0);
  return `${size} ${bomb}`;
}

/** Remembers a bomb that is on show, and marks a search for one that has been as helped. */
export function seeBomb(page: PageState, key: string | undefined): PageState {
  const isFresh = key && !page.seenBombs.includes(key);
  const seenBombs = isFresh ? [key, ...page.seenBombs].slice(0, MOST_SEEN_BOMBS) : page.seenBombs;
  const played = page.tabs.play?.game.words;
  const isKnown = played && !viewOf(played).outcome && seenBombs.includes(bombKey(played));
  return isKnown ? updateGame({ ...page, seenBombs }, "play", markHelped) : { ...page, seenBombs };
}
