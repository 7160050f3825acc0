import type { BetterJump } from "../../engine/analysis";
import { viewOf } from "../../engine/core";
import { aimAt } from "../../store/aim";
import { pause, seek } from "../../store/game";
import { markHelped } from "../../store/moves";
import { type PageState, showGame, tabOf, updateShownGame, updateTab } from "./page";

/** A game of the visitor's own is reviewed at its end, or sooner if they ask and have the aids on. */
export function reviewStatus(page: PageState): "wanted" | "offered" | "barred" | "none" {
  const { game, wantsReview } = tabOf(page);
  const { mode, outcome, isHelped, steps } = viewOf(game.words);
  if (steps.length === 1) return "none";
  if (mode === "play" && !outcome && !game.hasAids) return "barred";
  // A game that was started again may be free of the help that the last one asked for.
  if (mode === "play" && !outcome && !isHelped) return "offered";
  return wantsReview || (mode !== "watch" && outcome) ? "wanted" : "offered";
}

/** It names better jumps, so in the middle of a game it is help. */
export function askForReview(page: PageState): PageState {
  return updateTab(updateShownGame(page, markHelped), page.tab, { wantsReview: true });
}

/** In Play the jump is only aimed. Any other game makes way for the one with that jump. */
export function showBetterJump(page: PageState, { step, to, words }: BetterJump): PageState {
  const { game, gameUnderReview } = tabOf(page);
  if (!words) return updateShownGame(page, () => aimAt(seek(game, step), to));
  return updateTab(showGame(page, page.tab, words), page.tab, {
    gameUnderReview: gameUnderReview ?? pause(game),
  });
}

export function backToReviewed(page: PageState): PageState {
  const { gameUnderReview } = tabOf(page);
  return gameUnderReview
    ? updateTab(page, page.tab, { game: gameUnderReview, gameUnderReview: undefined })
    : page;
}
