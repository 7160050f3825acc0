// The page as the part of a link after `#`: a game's words, and then the page's own.

import { LAYERS } from "../../board/scene";
import { readList } from "../../controls/list";
import { gameOf, readLink, repairLink, viewOf, type Words, writeLink } from "../../engine/core";
import { lacksBuilding, shownStep } from "../../store/game";
import { isSame } from "../../store/store";
import { explain } from "../../wording/engine";
import { playerOn } from "./compare";
import { carryLevel, chooseTab, levelOf, wordsFor } from "./level";
import { ownGame, type PageState, showGame, type Tab, tabOf, updateTab } from "./page";

/** The tab that each value of `view` opens. */
const VIEWS = new Map<string | null, Tab>([
  ["compare", "compare"],
  ["heat-map", "compare"],
  ["bot", "bot"],
  ["log", "log"],
]);

const OWN_WORDS = ["view", "rival", "layers"];

interface Visit {
  /** Whether the page has just loaded. */
  isFirst?: boolean;
  /** Whether the page wrote this link itself, and has come back to it. */
  isReturn?: boolean;
}

/** A game with a problem keeps it, so that it can be mended in the address bar. */
export function pageLink(page: PageState): string {
  const game = ownGame(page);
  const hasProblem = viewOf(game.words).problems.length > 0;
  const link = hasProblem ? writeLink(game.words) : gameOf(game.words).link(shownStep(game));
  return link + viewWords(page) + layersWord(page);
}

export function viewWords(page: PageState): string {
  if (page.tab !== "compare") return VIEWS.has(page.tab) ? `&view=${page.tab}` : "";
  const rival = page.rival === playerOn(page, "second") ? `&rival=${page.rival}` : "";
  return `&view=${page.isHeatMapFirst ? "heat-map" : "compare"}${rival}`;
}

export function layersWord(page: PageState): string {
  return page.layers.length < LAYERS.length ? `&layers=${page.layers.join() || "none"}` : "";
}

export function openLink(page: PageState, link: string, visit: Visit = {}): PageState {
  const own = new URLSearchParams(repairLink(link).toLowerCase());
  const view = VIEWS.get(own.get("view"));
  const listed = own.has("layers") && readList(own.get("layers") ?? "", LAYERS);
  const unlisted = visit.isReturn ? page.layers : LAYERS;
  const layers = listed ? LAYERS.filter((layer) => listed.has(layer)) : unlisted;
  let next: PageState = { ...page, layers, rival: own.get("rival") ?? page.rival };
  try {
    const namesGame = [...own.keys()].some((key) => !OWN_WORDS.includes(key));
    next = namesGame
      ? openGame(next, readLink(link), view, visit)
      : chooseTab(next, view ?? "watch", 0);
  } catch (error) {
    return { ...page, linkError: explain(error) };
  }
  const isHeatMapFirst = own.get("view") === "heat-map";
  // A first visit does not download the analysis unasked.
  const wantsReview = !visit.isFirst && tabOf(next).wantsReview;
  return updateTab({ ...next, isHeatMapFirst, linkError: undefined }, next.tab, { wantsReview });
}

function openGame(page: PageState, words: Words, wanted: Tab | undefined, visit: Visit): PageState {
  const { mode, isRecorded, problems } = viewOf(words);
  const tab = wanted ?? mode;
  if (lacksBuilding(words)) throw new Error(problems.find(({ word }) => word === "size")?.message);
  // The tab may have gone on with this game since the link was written.
  const own = page.tabs[tab]?.game.words;
  const isResumed = visit.isReturn && (visit.isFirst || tab !== page.tab);
  if (isResumed && own && isSameGame(own, words)) return { ...page, tab };
  // To tap a challenge again must neither lose the jumps made, nor let them count for nothing.
  if (tab === "play" && own && isStartOf(words, own)) return { ...page, tab };

  if (tab !== mode && (mode !== "watch" || (tab === "compare" && isRecorded))) {
    return { ...carryLevel(showGame(page, mode, words), tab, words, 0), tab };
  }
  const next = { ...showGame(page, tab, isRecorded ? words : wordsFor(tab, words)), tab };
  const isSent = tab === "play" && !!(words.beat || (!visit.isReturn && words.jumps === undefined));
  return isSent ? updateTab(next, tab, { isSent }) : next;
}

/** Whether a link opens, at its start, the very challenge that is under way. */
function isStartOf(link: Words, own: Words): boolean {
  const [opened, played] = [viewOf(link), viewOf(own)];
  const isUnderWay = played.canUndo && !played.outcome;
  const isSameScore = isSame(opened.beat ?? {}, played.beat ?? {});
  return isUnderWay && !opened.isRecorded && isSameScore && isSameGame(link, own);
}

/** Whether they differ in no more than the step and the visitor's moves. */
function isSameGame(a: Words, b: Words): boolean {
  const isSameRecording = a.jumps === b.jumps && a.hints === b.hints;
  return isSame(levelOf(a), levelOf(b)) && (viewOf(a).mode !== "watch" || isSameRecording);
}
