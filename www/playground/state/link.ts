// The page as the part of a link after `#`.

import { LAYERS } from "../../element/board/scene";
import {
  awaitingBot,
  Game,
  hasSameChallenge,
  type Params,
  type Purpose,
  readPageLink,
  viewOf,
  writeLink,
} from "../../element/engine/core";
import { errorMessage, MessageError } from "../../element/i18n/errors";
import { missingBuilding, shownStep } from "../../element/store/game";
import { botGameOn, longerState, rivalOf, SIDES } from "./compare";
import { carryLevel, chooseTab } from "./level";
import { ownState, type PageState, showGame, type Tab, tabOf, updateTab } from "./page";
import { hasSender, openChallenge } from "./play";

interface Visit {
  /** Whether the page has just loaded. */
  isFirst?: boolean;
  /** Whether the page wrote this link itself, and has come back to it. */
  isReturn?: boolean;
  /** The random seed for a class test or a new bomb. */
  seed?: number;
}

/** What the address bar holds. */
export function pageLink(page: PageState): string {
  const step = shownStep(page.tab === "compare" ? longerState(page) : ownState(page));
  const params = ownState(page).game.params("resume", step);
  return writeLink({ ...params, ...viewParams(page, "resume") });
}

/** How the page shows its game, for a link that has this purpose. */
export function viewParams(page: PageState, purpose: Purpose): Params {
  const { terms } = ownState(page);
  const layers = page.layers.length < LAYERS.length ? page.layers.join() || "none" : undefined;
  const isBeside = (page.tab === "bot" || page.tab === "log") && purpose === "resume";
  if (page.tab !== "compare")
    return { layers, view: isBeside ? page.tab : undefined, ...(purpose === "resume" && terms) };
  const view = page.isHeatMapFirst ? "heat-map" : "compare";
  const sides = purpose === "resume" ? SIDES : [];
  const bots = sides.map((side) => [side, botGameOn(page, side)?.params("replay").jumps]);
  return { layers, view, rival: rivalOf(page), ...Object.fromEntries(bots) };
}

export function openLink(page: PageState, text: string, visit: Visit = {}): PageState {
  try {
    const link = readPageLink(text);
    const tab = link.view === "heat-map" ? "compare" : link.view;
    const shown = link.hasLevel
      ? openGame(page, link.params, visit, tab)
      : chooseTab(page, tab ?? "watch", visit.seed ?? 0);
    const layers = link.layers ?? (visit.isReturn ? page.layers : LAYERS);
    const isHeatMapFirst = link.view === "heat-map";
    const rival = link.rival ?? shown.rival;
    const next = { ...shown, layers, isHeatMapFirst, rival, linkError: undefined };
    // A first visit does not download the analysis unasked.
    const wantsReview = !visit.isFirst && tabOf(next).wantsReview;
    const example = next.tab === "bot" ? link.params.example : undefined;
    return updateTab({ ...next, example }, next.tab, { wantsReview, notice: link.problem });
  } catch (error) {
    return { ...page, linkError: errorMessage(error) };
  }
}

function openGame(page: PageState, params: Params, visit: Visit, wanted?: Tab): PageState {
  const game = new Game(params);
  const { mode, isRecorded } = viewOf(game);
  const missing = missingBuilding(game);
  if (missing) throw new MessageError(missing);
  // A game to take part in opens in its own tab, whatever `view` says.
  const tab = mode === "watch" && wanted !== "play" && wanted !== "hide" ? (wanted ?? mode) : mode;

  // The tab may have gone on with this game since the link was written.
  const own = page.tabs[tab]?.game;
  const isOwn = own && (mode === "watch" ? own.equals(game) : hasSameChallenge(own, game));
  if (visit.isReturn && isOwn && (visit.isFirst || tab !== page.tab)) return { ...page, tab };

  const seed = visit.seed ?? 0;
  const isCompared = tab === "compare" && isRecorded;
  const home = isCompared ? "watch" : tab;
  const isAwaitingBot = (tab === "bot" || tab === "log") && !isRecorded;
  let next = tab === "play" ? openPlay(page, game, params, visit) : showGame(page, home, game);
  if (isAwaitingBot || isCompared) next = carryLevel({ ...next, tab: home }, tab, game, seed);
  if (tab === "compare" && !(visit.isReturn && page.botSide)) next = withSentPlayers(next, params);
  if (wanted && wanted !== tab) next = carryLevel({ ...next, tab }, wanted, game, seed);
  return { ...next, tab: wanted ?? tab };
}

function openPlay(page: PageState, game: Game, params: Params, visit: Visit): PageState {
  const { note, result, "result-seed": resultSeed, name } = params;
  const terms = { note, result, "result-seed": resultSeed, name };
  if (!visit.isReturn) return openChallenge(page, game, visit.seed ?? 0, terms);
  const shown = showGame(page, "play", page.attempts.resume(game) ?? game);
  return updateTab(shown, "play", { isSent: hasSender(game, terms), terms });
}

/** Somebody's link to Compare has their players, and none of the visitor's. */
function withSentPlayers(page: PageState, params: Params): PageState {
  const side = SIDES.find((side) => params[side] !== undefined);
  const level = awaitingBot(tabOf(page, "compare").game).params("resume");
  const sentBot = side && { side, game: new Game({ ...level, jumps: params[side] }) };
  return { ...page, sentBot, botSide: undefined, rival: undefined };
}
