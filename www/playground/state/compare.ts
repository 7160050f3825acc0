// Compare shows its one level twice. On each side a strategy plays it, or the visitor's bot.

import { type Bot, botOf } from "../../bots/code";
import type { Verdict } from "../../engine/analysis";
import { gameOf, type Point, strategies, viewOf, type Words, writeLink } from "../../engine/core";
import { type GameState, goTo, resume, windowWord } from "../../store/game";
import { changeLevel, levelOf } from "./level";
import { type BotEntry, type PageState, type Side, showGame, tabOf, updateGame } from "./page";

/** What a side's menu calls the visitor's bot, beside the names of the strategies. */
export const BOT = "bot";

/** Whom a strategy meets until the visitor chooses: the first of these that is not itself. */
const RIVALS = ["best", "gangrene", "kennedy"];

/** The same objects each time, so that each side's game is played through once. */
const sideWords = new WeakMap<Words, Record<string, Words>>();

function ownWords(page: PageState): Words {
  return tabOf(page, "compare").game.words;
}

/** The level that is swept, which is the same wherever its bomb is. */
export function sweptLevel(page: PageState): Words {
  const { bomb, ...level } = gameOf(ownWords(page)).words("level", 0);
  return level;
}

/** What the bot's game depends on. */
export function botEntry(page: PageState): BotEntry {
  const { strategy, ...level } = gameOf(ownWords(page)).words("level", 0);
  return { ...botOf(page.code, viewOf(ownWords(page)).variant), level };
}

/** The same text for the same bot on the same level. */
export function entryKey({ language, code, version, level }: Bot & { level: Words }): string {
  return JSON.stringify([language, code, version, writeLink(level)]);
}

export function playerOn(page: PageState, side: Side): string {
  const { variant, strategy } = viewOf(ownWords(page));
  if (side === page.botSide) return BOT;
  if (side === "first") return strategy ?? "best";
  const offered = strategies(variant).map(({ name }): string => name);
  const wanted = [page.rival, ...RIVALS.filter((name) => name !== playerOn(page, "first"))];
  return wanted.find((name) => name && offered.includes(name)) ?? "best";
}

/** The bot's verdict on the level on show, once it has played that. */
export function botVerdict(page: PageState): Verdict | undefined {
  const { botGame } = page;
  return botGame && entryKey(botGame) === entryKey(botEntry(page)) ? botGame.verdict : undefined;
}

export function gameOn(page: PageState, side: Side): GameState {
  const { game } = tabOf(page, "compare");
  const player = playerOn(page, side);
  if (side === "first" && player !== BOT) return game;
  const known = sideWords.get(game.words) ?? {};
  sideWords.set(game.words, known);
  known[player] ??= {
    ...levelOf(game.words),
    ...(player === BOT ? { strategy: undefined, jumps: "" } : { strategy: player }),
  };
  const words = (player === BOT && botVerdict(page)?.words) || known[player];
  return { ...game, words, step: game.step ?? viewOf(game.words).firstStep };
}

/** Both boards step by this one, and the other waits at its end. */
export function longerGame(page: PageState): GameState {
  const steps = (side: Side): number => viewOf(gameOn(page, side).words).steps.length;
  return gameOn(page, steps("second") > steps("first") ? "second" : "first");
}

export function updateBoth(page: PageState, change: (game: GameState) => GameState): PageState {
  return updateGame(page, "compare", ({ words }) => ({ ...change(longerGame(page)), words }));
}

export function choosePlayer(page: PageState, side: Side, player: string): PageState {
  if (player === playerOn(page, side)) return page;
  const botSide = player === BOT ? side : page.botSide === side ? undefined : page.botSide;
  if (player === BOT) return fromStart({ ...page, botSide });
  if (side === "second") return fromStart({ ...page, botSide, rival: player });
  return fromStart(changeLevel({ ...page, botSide }, { strategy: player }, 0));
}

/** The bot has played a game, which counts only for the code and level that it names. */
export function setBotGame(page: PageState, botGame: PageState["botGame"]): PageState {
  const next = { ...page, botGame };
  return page.botSide && botVerdict(next) ? fromStart(next) : page;
}

/** Replays the level against one bomb, with a strategy as the first if one is given. */
export function replayBomb(page: PageState, bomb: Point, player?: string): PageState {
  const keepsPlayers = !player || player === BOT;
  const level = { ...levelOf(ownWords(page)), bomb: windowWord(bomb) };
  if (keepsPlayers) return showGame(page, "compare", level);
  const botSide = page.botSide === "first" ? undefined : page.botSide;
  return showGame({ ...page, botSide }, "compare", { ...level, strategy: player });
}

function fromStart(page: PageState): PageState {
  return updateGame(page, "compare", (game) => resume(goTo(game, 0)));
}
