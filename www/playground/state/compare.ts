// Compare shows its one game twice: as the first strategy plays it, and as the rival does.

import { type Point, strategies, viewOf, type Words } from "../../engine/core";
import { type GameState, goTo, resume } from "../../store/game";
import { levelOf } from "./level";
import { type PageState, showGame, tabOf, updateGame } from "./page";

/** Whom a strategy meets until the visitor chooses: the first of these that is not itself. */
const RIVALS = ["best", "gangrene", "kennedy"];

/** The same object each time, so that the rival's game is played through once. */
const rivalWords = new WeakMap<Words, Words>();

export function firstGame(page: PageState): GameState {
  return tabOf(page, "compare").game;
}

export function rivalGame(page: PageState): GameState {
  const game = firstGame(page);
  const first = viewOf(game.words);
  const offered = strategies(first.variant).map(({ name }): string => name);
  const wanted = [page.rival, ...RIVALS.filter((name) => name !== first.strategy)];
  const strategy = wanted.find((name) => name && offered.includes(name));
  const known = rivalWords.get(game.words);
  const words = known && known.strategy === strategy ? known : { ...levelOf(game.words), strategy };
  rivalWords.set(game.words, words);
  return { ...game, words, step: game.step ?? first.firstStep };
}

/** Both boards step by this one, and the other waits at its end. */
export function longerGame(page: PageState): GameState {
  const steps = ({ words }: GameState): number => viewOf(words).steps.length;
  return steps(rivalGame(page)) > steps(firstGame(page)) ? rivalGame(page) : firstGame(page);
}

export function updateBoth(page: PageState, change: (game: GameState) => GameState): PageState {
  return updateGame(page, "compare", ({ words }) => ({ ...change(longerGame(page)), words }));
}

export function chooseRival(page: PageState, rival: string): PageState {
  if (rival === page.rival) return page;
  return updateGame({ ...page, rival }, "compare", (game) => resume(goTo(game, 0)));
}

/** Replays the level against one bomb, with another first strategy if one is given. */
export function replayBomb(page: PageState, { x, y }: Point, strategy?: string): PageState {
  const level = levelOf(firstGame(page).words);
  return showGame(page, "compare", {
    ...level,
    bomb: `${x},${y}`,
    strategy: strategy ?? level.strategy,
  });
}
