// The ways into Play, and where a game there stands: on the ladder, a challenge, or a result.

import {
  Attempts,
  Game,
  ladderLevels,
  ladderSlug,
  type NamedLevel,
  type Params,
  readSender,
  resultParams,
  type Sender,
  viewOf,
  writeLink,
} from "../../element/engine/core";
import { lastStep, open, shownStep } from "../../element/store/game";
import { replaceGame, restart } from "../../element/store/moves";
import { type PageState, recordAttempt, showGame, tabOf, updateGame, updateTab } from "./page";

export function ladder(): (NamedLevel & { index: number })[] {
  return ladderLevels().map((level, index) => ({ ...level, index }));
}

export function ladderLevelOf(game: Game): ReturnType<typeof ladder>[number] | undefined {
  const slug = ladderSlug(game);
  return slug ? ladder().find((level) => level.slug === slug) : undefined;
}

export function isLadderComplete({ scores }: PageState): boolean {
  return ladder().every(({ slug }) => scores[slug]);
}

/** The first level that is still to be won, or else the last. */
export function nextLadderLevel({ scores }: PageState): Game {
  const levels = ladder();
  return new Game((levels.find(({ slug }) => !scores[slug]) ?? levels.at(-1))?.params ?? {});
}

/** Goes to Play, on a level of the ladder as it stands. */
export function playLevel(page: PageState, level: Game): PageState {
  return { ...showGame(page, "play", page.attempts.resume(level) ?? level), tab: "play" };
}

/** Goes to the game that is under way in Play, or else to the ladder's next level. */
export function startPlaying(page: PageState): PageState {
  const view = page.tabs.play && viewOf(page.tabs.play.game);
  const isUnderWay = view?.canUndo && !view.outcome;
  return isUnderWay ? { ...page, tab: "play" } : playLevel(page, nextLadderLevel(page));
}

/** Puts a challenge in Play, as the visitor's attempt at it stands. A class test takes the seed. */
export function openChallenge(
  page: PageState,
  link: Game,
  seed: number,
  terms?: Params,
): PageState {
  const game = page.attempts.open(link, seed) ?? link;
  const { fromSharedLink, canUndo, isHelped } = viewOf(game);
  const isSent = !viewOf(link).isRecorded || hasSender(link, terms);
  const isResumed =
    isSent && !fromSharedLink && (canUndo || isHelped) && !!page.attempts.stored(game);
  const step = fromSharedLink ? (viewOf(link).step ?? undefined) : undefined;
  const shown = updateTab(showGame(page, "play", game, step), "play", { isSent, terms, isResumed });
  return recordAttempt(shown, true);
}

/** Whether a link has something that only somebody else would have put in it. */
export function hasSender(link: Game, terms: Params = {}): boolean {
  const { beat, noAids } = viewOf(link);
  return !!(beat || noAids || terms.result || terms.note);
}

/** Another try. After somebody else's class test, that is the visitor's own attempt at it. */
export function tryAgain(page: PageState, seed: number): PageState {
  const { game, terms } = tabOf(page, "play");
  const { fromSharedLink, isClassTest } = viewOf(game);
  if (!fromSharedLink || !isClassTest) return updateGame(page, restart, "play");
  return openChallenge(page, new Game(game.params("challenge")), seed, terms);
}

/**
 * Forgets the attempts, the ladder and the name. A challenge in Play starts afresh. `player` is
 * random, and is also the seed, so that every tab of the browser arrives at the same game.
 */
export function startAsNewPlayer(page: PageState, player: number): PageState {
  const { play, ...tabs } = page.tabs;
  const next = { ...page, tabs, player, attempts: new Attempts(), scores: {}, name: undefined };
  if (play?.isSent)
    return openChallenge(next, new Game(play.game.params("challenge")), player, play.terms);
  return page.tab === "play" ? playLevel(next, nextLadderLevel(next)) : next;
}

/** Whether the current game came from somebody's link, and is not over yet. */
export function isInChallenge(page: PageState): boolean {
  const { game, isSent } = tabOf(page);
  return !!isSent && !page.linkError && !viewOf(game).outcome;
}

/** Keeps the game, and restores the page's normal layout. */
export function leaveChallenge(page: PageState): PageState {
  return updateTab(page, "play", { isSent: false });
}

/** Whether Play is showing the end of a game. */
export function hasResult(page: PageState): boolean {
  const state = tabOf(page);
  const { mode, outcome } = viewOf(state.game);
  return mode === "play" && !!outcome && shownStep(state) === lastStep(state);
}

/** Brings back the visitor's shortest win without help. */
export function showBestWin(page: PageState): PageState {
  return updateGame(page, (state) => replaceGame(state, page.attempts.best(state.game)));
}

/** The game in Play may be passed on, and a reply may come back to it. */
export function offerGame(page: PageState): PageState {
  return page.tab === "play" ? recordAttempt(page, true) : page;
}

/** Loads what was saved, perhaps by another tab of the browser. The game in Play follows it. */
export function loadAttempts(page: PageState, attempts: Attempts): PageState {
  const { play } = page.tabs;
  const game = play && attempts.resume(play.game);
  const tabs = game
    ? { ...page.tabs, play: { ...open(play, game), opened: play.opened } }
    : page.tabs;
  return recordAttempt({ ...page, tabs, attempts });
}

/** Who sent the game in Play, and how they did. */
export function senderOf(page: PageState): Sender {
  const { game, terms } = tabOf(page, "play");
  return readSender({ ...game.params("challenge"), ...terms });
}

/** The part after `#` of the link that reports the game in Play. */
export function resultLink(page: PageState): string {
  return writeLink(resultParams(tabOf(page, "play").game, page.name ?? ""));
}
