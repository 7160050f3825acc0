// Compare shows its one level twice. On each side a strategy plays it, or a bot.

import {
  awaitingBot,
  Game,
  hasSameLevel,
  linkOf,
  type Point,
  strategies,
  viewOf,
  writeLink,
} from "../../element/engine/core";
import { type GameState, goTo, lastStep, resume } from "../../element/store/game";
import { type Bot, botOf, codeOf } from "../bots/code";
import { VARIANTS } from "../bots/languages";
import { editLevel } from "./level";
import { type PageState, type Side, showGame, tabOf, updateGame } from "./page";
import { type Job, resultOf } from "./results";

export const SIDES = ["first", "second"] as const;

/** What a side's menu calls the visitor's bot and somebody else's, beside the strategies. */
export const BOT = "bot";
export const SENT_BOT = "sent";

/** The default opponent is the first of these that differs from the chosen strategy. */
const RIVALS = ["best", "gangrene", "kennedy"];

/** Caches each side's game, so that it is computed only once. */
const sideGames = new WeakMap<Game, Record<string, Game>>();

export const botGameJob: Job<PageState, "botGame"> = {
  name: "botGame",
  inputs: (page) => [linkOf(gameOf(page, BOT), "level"), ...botInputs(page, true)],
  isWanted: (page) => page.tab === "compare" && !!page.botSide,
};

export const heatMapJob: Job<PageState, "heatMap"> = {
  name: "heatMap",
  inputs: (page) => [sweptLevel(page), ...botInputs(page, page.botSide === "first")],
  isWanted: (page) => page.tab === "compare",
};

export const rankingJob: Job<PageState, "ranking"> = {
  name: "ranking",
  inputs: (page) => [sweptLevel(page, false), ...botInputs(page, !!page.botSide)],
  isWanted: (page) => page.tab === "compare",
};

function botInputs(page: PageState, isPlaying: boolean): unknown[] {
  return isPlaying ? Object.values(comparedBot(page)) : [];
}

export function comparedBot(page: PageState): Bot {
  return botOf(page.code, viewOf(tabOf(page, "compare").game).variant);
}

/** Whether the visitor has written a bot, but only for the other hints. */
export function isBotElsewhere(page: PageState): boolean {
  const { code, version } = comparedBot(page);
  return !version && code === undefined && VARIANTS.some((variant) => codeOf(page.code, variant));
}

/** The link of the level that is swept, which is the same wherever its bomb is. */
export function sweptLevel(page: PageState, hasStrategy = true): string {
  const { bomb, strategy, ...level } = tabOf(page, "compare").game.params("level");
  return writeLink(hasStrategy ? { ...level, strategy } : level);
}

export function rivalOf(page: PageState): string {
  const { variant, strategy } = viewOf(tabOf(page, "compare").game);
  const offered: string[] = strategies(variant);
  const others = RIVALS.filter((name) => name !== strategy || botOn(page, "first"));
  return [page.rival, ...others].find((name) => name && offered.includes(name)) ?? "best";
}

export function playerOn(page: PageState, side: Side): string {
  const { strategy } = viewOf(tabOf(page, "compare").game);
  return botOn(page, side) ?? (side === "first" ? (strategy ?? "best") : rivalOf(page));
}

/** The game of the bot on a side, once that bot has played the current level. */
export function botGameOn(page: PageState, side: Side): Game | undefined {
  const bot = botOn(page, side);
  if (!bot) return undefined;
  return (bot === BOT ? resultOf(page, botGameJob).value : page.sentBot)?.game;
}

export function stateOn(page: PageState, side: Side): GameState {
  const state = tabOf(page, "compare");
  const player = playerOn(page, side);
  if (side === "first" && !botOn(page, side)) return state;
  return { ...state, game: botGameOn(page, side) ?? gameOf(page, player) };
}

/** The longer game, which drives both boards. The shorter one waits at its end. */
export function longerState(page: PageState): GameState {
  const [first, second] = [stateOn(page, "first"), stateOn(page, "second")];
  return lastStep(second) > lastStep(first) ? second : first;
}

export function updateBoth(page: PageState, change: (state: GameState) => GameState): PageState {
  return updateGame(page, ({ game }) => ({ ...change(longerState(page)), game }), "compare");
}

export function choosePlayer(page: PageState, side: Side, player: string): PageState {
  if (player === playerOn(page, side)) return page;
  const next = vacate(page, side);
  if (player === BOT) return fromStart({ ...next, botSide: side });
  return fromStart(
    side === "first" ? editLevel(next, "strategy", player, 0) : { ...next, rival: player },
  );
}

/** Replays the level against one bomb, with a strategy as the first if one is given. */
export function replayBomb(page: PageState, { x, y }: Point, strategy?: string): PageState {
  const level = { ...tabOf(page, "compare").game.params("level"), bomb: `${x},${y}` };
  if (!strategy) return showGame(page, "compare", new Game(level));
  return showGame(vacate(page, "first"), "compare", new Game({ ...level, strategy }));
}

export function fromStart(page: PageState): PageState {
  return updateGame(page, (state) => resume(goTo(state, 0)), "compare");
}

/** A bot from a shared link stays until the level changes. */
function botOn(
  { botSide, sentBot, tabs }: PageState,
  side: Side,
): typeof BOT | typeof SENT_BOT | undefined {
  if (side === botSide) return BOT;
  const isSent =
    side === sentBot?.side && tabs.compare && hasSameLevel(tabs.compare.game, sentBot.game);
  return isSent ? SENT_BOT : undefined;
}

function vacate(page: PageState, side: Side): PageState {
  const { botSide, sentBot } = page;
  return {
    ...page,
    botSide: botSide === side ? undefined : botSide,
    sentBot: sentBot?.side === side ? undefined : sentBot,
  };
}

/** The current level, played by a strategy or awaiting the visitor's bot. */
export function gameOf(page: PageState, player: string): Game {
  const { game } = tabOf(page, "compare");
  const known = sideGames.get(game) ?? {};
  sideGames.set(game, known);
  known[player] ??=
    player === BOT ? awaitingBot(game) : new Game({ ...game.params("level"), strategy: player });
  return known[player];
}
