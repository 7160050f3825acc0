// The ways into Play, and where a game there stands: on the ladder, a challenge, or a result.

import {
  type Attempts,
  Game,
  ladderLevels,
  type NamedLevel,
  readSender,
  type Sender,
  viewOf,
  writeLink,
} from "../../element/engine/core";
import { lastStep, open, shownStep } from "../../element/store/game";
import { replaceGame } from "../../element/store/moves";
import { ladderTexts } from "../wording/ladder";
import { type PageState, setAttempts, showJudged, tabOf, updateGame, updateTab } from "./page";

export function ladder(): (NamedLevel & { index: number; idea?: string })[] {
  return ladderLevels().map((level, index) => ({ ...level, index, ...ladderTexts[level.slug] }));
}

export function ladderLevelOf(game: Game): ReturnType<typeof ladder>[number] | undefined {
  const slug = game.ladderSlug();
  return slug ? ladder().find((level) => level.slug === slug) : undefined;
}

export function isLadderComplete({ scores }: PageState): boolean {
  return ladder().every(({ slug }) => scores[slug]);
}

/** The first level that is still to be won, or else the last. */
export function levelToClimb({ scores }: PageState): Game {
  const levels = ladder();
  return new Game((levels.find(({ slug }) => !scores[slug]) ?? levels.at(-1))?.params ?? {});
}

/** Goes to Play, on a level of the ladder as it stands. */
export function playLevel(page: PageState, level: Game): PageState {
  return { ...showJudged(page, "play", level, page.attempts.start(level, 0)), tab: "play" };
}

/** Goes to the game that is under way in Play, or else to the ladder's next level. */
export function startPlaying(page: PageState): PageState {
  const view = page.tabs.play && viewOf(page.tabs.play.game);
  const isUnderWay = view?.canUndo && !view.outcome;
  return isUnderWay ? { ...page, tab: "play" } : playLevel(page, levelToClimb(page));
}

/** Whether the game on show is one that somebody sent, and is not over yet. */
export function isInChallenge(page: PageState): boolean {
  const { game, isSent } = tabOf(page);
  return !!isSent && !page.linkError && !viewOf(game).outcome;
}

/** The game stays, and the rest of the page comes back round it. */
export function leaveChallenge(page: PageState): PageState {
  return updateTab(page, "play", { isSent: false });
}

/** Whether the end of a game in Play is on show. */
export function hasResult(page: PageState): boolean {
  const state = tabOf(page);
  const { mode, outcome } = viewOf(state.game);
  return mode === "play" && !!outcome && shownStep(state) === lastStep(state);
}

/** Brings back the visitor's shortest win without help. */
export function showBestWin(page: PageState): PageState {
  return updateGame(page, (state) => replaceGame(state, page.attempts.best(state.game)));
}

/** The game on show may be passed on, and so come back as a challenge. */
export function offerGame(page: PageState): PageState {
  return setAttempts(page, page.attempts.send(tabOf(page).game));
}

/** Takes in what was saved, perhaps by another tab of the browser, which the game in Play follows. */
export function loadAttempts(page: PageState, attempts: Attempts): PageState {
  const { play } = page.tabs;
  const game = play && attempts.resume(play.game);
  if (!game) return setAttempts(page, attempts);
  const tabs = { ...page.tabs, play: { ...open(play, game), opened: play.opened } };
  return setAttempts({ ...page, tabs }, attempts);
}

/** Who sent the game in Play, and how they did. */
export function senderOf(page: PageState): Sender {
  const { game, terms } = tabOf(page, "play");
  return readSender({ ...game.params("challenge"), ...terms });
}

/** The part after `#` of the link that reports the game in Play. */
export function resultLink(page: PageState): string {
  const { game, isUnaided } = tabOf(page, "play");
  return writeLink(game.resultParams(page.name ?? "", Boolean(isUnaided)));
}
