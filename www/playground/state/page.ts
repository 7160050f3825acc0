// The page's state, and the actions that all its tabs share.

import type { Theme } from "../../element/board/preferences";
import { LAYERS, type Layer } from "../../element/board/scene";
import {
  Attempts,
  Game,
  isUnaided,
  type Judged,
  type Params,
  type Problem,
  viewOf,
} from "../../element/engine/core";
import { type GameState, lastStep, newState, open } from "../../element/store/game";
import { isSame, type Store } from "../../element/store/store";
import type { LogReading, Verdict } from "../analysis/engine";
import { type Bot, type CodeState, NO_CODE } from "../bots/code";
import type { Run } from "../bots/run-state";
import type { Results } from "./results";

/** Each has a game of its own. The last two are the halves of Your bot. */
export const TABS = ["watch", "play", "hide", "compare", "bot", "log"] as const;

export type Tab = (typeof TABS)[number];

export interface PageState {
  readonly tab: Tab;
  /** A tab gets its game at the first visit. */
  readonly tabs: Partial<Record<Tab, TabState>>;
  /** What a tab shows until then. */
  readonly opening: TabState;
  /** Why the address shows no game. */
  readonly linkError?: string;
  readonly layers: readonly Layer[];
  readonly theme: Theme;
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
  readonly run?: Run;
  /** The last games of a bot that were on show. They have its debug output, which no link has. */
  readonly botGames: readonly { game: Game; verdict: Verdict; bot: Bot }[];
  readonly log: Log;
  readonly results: Results;
}

export type PageStore = Store<PageState>;

export type Side = "first" | "second";

export interface TabState extends GameState {
  /** Whether the game came by somebody's link, and was not chosen here. */
  readonly isSent?: boolean;
  /** What that link says beside its game: `no-aids`, `result` and `name`. */
  readonly terms?: Params;
  readonly wantsReview?: boolean;
  /** The game that was reviewed, while a better one is on show in its place. */
  readonly reviewed?: TabState;
  /** Text in a field of the level that makes no sense. The game stays as it was. */
  readonly typo?: Problem;
  /** What the page did that the visitor did not ask for. */
  readonly notice?: string;
}

export interface Log {
  readonly text: string;
  /** What the visitor has said of its level. */
  readonly entered: Params;
  /** Whether its replay has yet to be put on the board. */
  readonly needsReplay?: boolean;
  readonly reading?: LogReading & { game?: Game };
}

/** What a first visitor sees: the ladder's city block, where every window is legible. */
const OPENING = { size: "44x26", start: "33,17", bomb: "15,18", turns: "14", strategy: "polygon" };

export function newPage(theme: Theme = "auto"): PageState {
  const opening = { ...newState(new Game(OPENING)), isPlaying: true };
  const [attempts, log] = [new Attempts(), { text: "", entered: {} }];
  return {
    tab: "watch",
    tabs: {},
    opening,
    layers: LAYERS,
    theme,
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

/** The state of the tab on show, and not one that its review shows for a moment in its place. */
export function ownState(page: PageState): TabState {
  return tabOf(page).reviewed ?? tabOf(page);
}

export function updateTab(page: PageState, tab: Tab, change: Partial<TabState>): PageState {
  const before = page.tabs[tab];
  const after = { ...tabOf(page, tab), ...change };
  if (before && isSame(before, after)) return page;
  const next = { ...page, tabs: { ...page.tabs, [tab]: after } };
  if (after.game === before?.game || after.isDragging) return next;
  if (tab === "play") return keepAttempt(next);
  // An official level's bomb is no secret, so a challenge may well have it.
  return after.game.isOfficial() ? setAttempts(next, next.attempts.see(after.game)) : next;
}

export function updateGame(
  page: PageState,
  change: (state: GameState) => GameState,
  tab = page.tab,
): PageState {
  const before = tabOf(page, tab);
  const after = change(before);
  if (isSame(before, after)) return page;
  const notice = after.game === before.game ? before.notice : undefined;
  const next = updateTab(page, tab, { ...after, notice });
  const { game } = tabOf(next, tab);
  return game === before.game ? next : addScore(next, game.ladderSlug(), game.ladderWin());
}

/** Puts a game in a tab. One to watch is reviewed, and plays unless it opens at a step. */
export function showGame(page: PageState, tab: Tab, game: Game, step?: number): PageState {
  const opened = open(tabOf(page, tab), game, step);
  const wantsReview = viewOf(game).mode === "watch" && lastStep(opened) > 0;
  const isPlaying = wantsReview && opened.step === undefined;
  const past = { isSent: undefined, reviewed: undefined, typo: undefined, notice: undefined };
  return updateTab(page, tab, { ...opened, ...past, ...withTerms(), isPlaying, wantsReview });
}

/** Shows the game that the record of attempts makes of `game`. */
export function showJudged(page: PageState, tab: Tab, game: Game, judged: Judged): PageState {
  const shown = showGame({ ...page, attempts: judged.attempts }, tab, judged.game(game) ?? game);
  return keepAttempt(shown);
}

/** Takes in a changed record, from which the game in Play may turn out to have had help. */
export function setAttempts(page: PageState, attempts: Attempts): PageState {
  return keepAttempt({ ...page, attempts });
}

export function withTerms(terms?: Params): Pick<TabState, "terms" | "isUnaided"> {
  return { terms, isUnaided: isUnaided(terms ?? {}) };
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

export function setTheme(page: PageState, theme: Theme): PageState {
  return { ...page, theme };
}

function keepAttempt(page: PageState): PageState {
  const { play } = page.tabs;
  if (!play) return page;
  const judged = page.attempts.keep(play.game);
  const game = judged.game(play.game);
  const tabs = game ? { ...page.tabs, play: { ...play, game } } : page.tabs;
  return { ...page, attempts: judged.attempts, tabs };
}
