import { gameAt, viewOf } from "../../element/engine/core";
import { aimAt } from "../../element/store/aim";
import { pause, seek } from "../../element/store/game";
import { markHelped, offersAids } from "../../element/store/moves";
import type { BetterJump } from "../analysis/engine";
import { type PageState, showGame, tabOf, updateGame, updateTab } from "./page";
import type { Job } from "./results";

export const reviewJob: Job<PageState, "review"> = {
  name: "review",
  // Turning the aids off hides an existing review.
  inputs: (page) => [tabOf(page).game, reviewStatus(page)],
  // A drag makes games faster than they can be reviewed.
  isWanted: (page) =>
    page.tab !== "compare" && reviewStatus(page) === "wanted" && !tabOf(page).isDragging,
};

/** A game of the visitor's own is reviewed at its end, or sooner if they ask and have the aids on. */
export function reviewStatus(page: PageState): "wanted" | "offered" | "barred" | "none" {
  const { game, wantsReview } = tabOf(page);
  const { mode, outcome, isHelped, steps } = viewOf(game);
  if (steps.length === 1) return "none";
  if (mode === "play" && !outcome && !offersAids(tabOf(page))) return "barred";
  // A game that was started again may be free of the help that the last one asked for.
  if (mode === "play" && !outcome && !isHelped) return "offered";
  return wantsReview || (mode !== "watch" && outcome) ? "wanted" : "offered";
}

/** A review names better jumps, so asking for one in mid-game counts as help. */
export function askForReview(page: PageState): PageState {
  return updateTab(updateGame(page, markHelped), page.tab, { wantsReview: true });
}

/** In Play this only aims at the jump. Elsewhere it shows the game with that jump. */
export function showBetterJump(page: PageState, { step, to, link }: BetterJump): PageState {
  const state = tabOf(page);
  if (!link || page.tab === "play") return updateGame(page, () => aimAt(seek(state, step), to));
  const reviewed = state.reviewed ?? pause(state);
  return updateTab(showGame(page, page.tab, gameAt(link), step + 1), page.tab, { reviewed });
}

export function backToReviewed(page: PageState): PageState {
  const { reviewed } = tabOf(page);
  return reviewed ? { ...page, tabs: { ...page.tabs, [page.tab]: reviewed } } : page;
}
