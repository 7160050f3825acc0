// The page's state, and the actions that all its tabs share.

import type { Theme } from "../../element/board/preferences";
import { LAYERS, type Layer } from "../../element/board/scene";
import {
  Attempts,
  Game,
  ladderSlug,
  ladderWin,
  type Params,
  type Problem,
  viewOf,
} from "../../element/engine/core";
import { type GameState, lastStep, newState, open } from "../../element/store/game";
import { isSame, type Store } from "../../element/store/store";
import type { Message, SiteLanguage, Text } from "../../site/i18n";
import type { GameReport, LogReading } from "../analysis/engine";
import { type Bot, type CodeState, NO_CODE } from "../bots/code";
import type { Run } from "../bots/run-state";
import type { Results } from "./results";

/** Each tab has its own game. The last two are the halves of Your bot. */
export const TABS = ["watch", "play", "hide", "compare", "bot", "log"] as const;

export type Tab = (typeof TABS)[number];

export interface PageState {
  readonly tab: Tab;
  /** A tab gets its game at the first visit. */
  readonly tabs: Partial<Record<Tab, TabState>>;
  /** What a tab shows until then. */
  readonly opening: TabState;
  /** Why the address shows no game. */
  readonly linkError?: Message;
  readonly layers: readonly Layer[];
  readonly theme: Theme;
  readonly language: SiteLanguage;
  /** Changes whenever somebody starts as a new player. The next three fields are theirs. */
  readonly player: number;
  readonly attempts: Attempts;
  /** The fewest jumps in which each level of the ladder was won without help, by its slug. */
  readonly scores: Readonly<Partial<Record<string, number>>>;
  /** What the visitor calls themself in a result. */
  readonly name?: string;
  readonly isHeatMapFirst?: boolean;
  /** The second strategy in Compare, once the visitor has chosen one. */
  readonly rival?: string;
  /** Where in Compare the visitor's bot plays, in place of a strategy. */
  readonly botSide?: Side;
  /** A game of somebody's bot, which came with a link to Compare. */
  readonly sentBot?: { side: Side; game: Game };
  readonly code: CodeState;
  /** The name of an example bot that a link asks for, until Your bot has loaded and opened it. */
  readonly example?: string;
  readonly run?: Run;
  /** The bot's recently viewed games. They hold its debug output, which links omit. */
  readonly botGames: readonly { game: Game; verdict: GameReport; bot: Bot }[];
  readonly log: Log;
  readonly results: Results;
}

export type PageStore = Store<PageState>;

export type Side = "first" | "second";

export interface TabState extends GameState {
  /** Whether the game came by somebody's link, and was not chosen here. */
  readonly isSent?: boolean;
  /** What that link says beside its game: the instructions, and the sender's result and name. */
  readonly terms?: Params;
  /** Whether that link opened an attempt that this browser had already made. */
  readonly isResumed?: boolean;
  readonly wantsReview?: boolean;
  /** The reviewed game, while the board shows a better one instead. */
  readonly reviewed?: TabState;
  /** Invalid text in a level field. The game stays unchanged. */
  readonly typo?: Omit<Problem, "message"> & { message: Message };
  /** What the page did that the visitor did not ask for. */
  readonly notice?: Text;
}

export interface Log {
  readonly text: string;
  /** The level parameters that the visitor entered for the log. */
  readonly entered: Params;
  /** Whether its replay has yet to be put on the board. */
  readonly needsReplay?: boolean;
  readonly reading?: LogReading & { game?: Game };
}

/** What a first visitor sees: the ladder's city block, where every window is legible. */
const OPENING = { size: "44x26", start: "33,17", bomb: "15,18", turns: "14", strategy: "polygon" };

/** The per-game fields, which are reset when a tab gets a new game. */
const NEW_GAME: Partial<TabState> = {
  isSent: undefined,
  terms: undefined,
  isResumed: undefined,
  reviewed: undefined,
  typo: undefined,
  notice: undefined,
};

export function newPage(theme: Theme = "auto", language: SiteLanguage = "en"): PageState {
  const opening = { ...newState(new Game(OPENING)), isPlaying: true };
  const [attempts, log] = [new Attempts(), { text: "", entered: {} }];
  return {
    tab: "watch",
    tabs: {},
    opening,
    layers: LAYERS,
    theme,
    language,
    player: 0,
    attempts,
    scores: {},
    code: NO_CODE,
    botGames: [],
    log,
    results: {},
  };
}

export function tabOf(page: PageState, tab = page.tab): TabState {
  return page.tabs[tab] ?? page.opening;
}

/** The current tab's state, ignoring any better game that its review is showing. */
export function ownState(page: PageState): TabState {
  return tabOf(page).reviewed ?? tabOf(page);
}

export function updateTab(page: PageState, tab: Tab, change: Partial<TabState>): PageState {
  const before = page.tabs[tab];
  const after = { ...tabOf(page, tab), ...change };
  if (before && isSame(before, after)) return page;
  const next = { ...page, tabs: { ...page.tabs, [tab]: after } };
  return tab === "play" && after.game !== before?.game ? recordAttempt(next) : next;
}

export function updateGame(
  page: PageState,
  change: (state: GameState) => GameState,
  tab = page.tab,
): PageState {
  const before = tabOf(page, tab);
  const after = change(before);
  if (isSame(before, after)) return page;
  const outdated = after.game !== before.game && { notice: undefined, isResumed: undefined };
  const next = updateTab(page, tab, { ...after, ...outdated });
  const { game } = tabOf(next, tab);
  return game === before.game ? next : addScore(next, ladderSlug(game), ladderWin(game));
}

/** Puts a game in a tab. One to watch is reviewed, and plays unless it opens at a step. */
export function showGame(page: PageState, tab: Tab, game: Game, step?: number): PageState {
  const opened = open(tabOf(page, tab), game, step);
  const wantsReview = viewOf(game).mode === "watch" && lastStep(opened) > 0;
  const isPlaying = wantsReview && opened.step === undefined;
  const isUnaided = viewOf(game).noAids;
  return updateTab(page, tab, { ...opened, ...NEW_GAME, isUnaided, isPlaying, wantsReview });
}

/** Records the game in Play as the latest try at its challenge. */
export function recordAttempt(page: PageState, isShared = false): PageState {
  const { play } = page.tabs;
  return play ? { ...page, attempts: page.attempts.record(play.game, isShared) } : page;
}

export function setName(page: PageState, name: string): PageState {
  return { ...page, name };
}

export function toggleLayer(page: PageState, layer: Layer): PageState {
  const layers = LAYERS.filter((each) => page.layers.includes(each) !== (each === layer));
  return { ...page, layers };
}

export function addScore(page: PageState, slug: string | undefined, jumps = 0): PageState {
  const isBest = slug && jumps >= 1 && jumps < (page.scores[slug] ?? Infinity);
  return isBest ? { ...page, scores: { ...page.scores, [slug]: jumps } } : page;
}

export function setLanguage(page: PageState, language: SiteLanguage): PageState {
  return { ...page, language };
}

export function setTheme(page: PageState, theme: Theme): PageState {
  return { ...page, theme };
}
