// The ways into Play, and where a game there stands: a challenge that is under way, or a result.

import { viewOf, type Words } from "../../engine/core";
import { lastStep, shownStep } from "../../store/game";
import { levelToClimb } from "./ladder";
import { type PageState, showGame, tabOf, updateTab } from "./page";

/** Goes to Play, on a level of the ladder. */
export function playLevel(page: PageState, words: Words): PageState {
  return { ...showGame(page, "play", words), tab: "play" };
}

/** Goes to the game that is under way in Play, or else to the ladder's next level. */
export function startPlaying(page: PageState): PageState {
  const view = page.tabs.play && viewOf(page.tabs.play.game.words);
  const isUnderWay = view?.canUndo && !view.outcome;
  return isUnderWay ? { ...page, tab: "play" } : playLevel(page, levelToClimb(page.scores));
}

/** Whether the game on show is one that somebody sent, and is not over yet. */
export function isInChallenge(page: PageState): boolean {
  const { game, isSent } = tabOf(page);
  return !!isSent && !page.linkError && !viewOf(game.words).outcome;
}

/** The game stays, and the rest of the page comes back round it. */
export function leaveChallenge(page: PageState): PageState {
  return updateTab(page, "play", { isSent: false });
}

/** Whether the end of the visitor's own game is on show. */
export function hasResult(page: PageState): boolean {
  const { game } = tabOf(page);
  const { mode, outcome } = viewOf(game.words);
  return mode === "play" && !!outcome && shownStep(game) === lastStep(game);
}
