// The page state that survives a reload. docs/formats.md gives the format.

import * as v from "valibot";
import { Game, viewOf } from "../../element/engine/core";
import { newState } from "../../element/store/game";
import { type PageState, TABS } from "./page";

const params = v.record(v.string(), v.string());

/** A value of any other shape counts as missing. */
export const SAVED_SHAPES = {
  watch: params,
  play: params,
  hide: params,
  compare: params,
  bot: params,
  log: params,
  hasAids: v.boolean(),
  isSent: v.boolean(),
  terms: params,
  name: v.string(),
  rival: v.string(),
  botSide: v.picklist(["first", "second"]),
  pasted: v.object({ text: v.string(), given: params }),
};

export type SavedPage = {
  [Key in keyof typeof SAVED_SHAPES]?: v.InferOutput<(typeof SAVED_SHAPES)[Key]>;
};

/** Stored for "at the end", which the store holds as `Infinity`. No game has more steps. */
const LAST_SAVED_STEP = 1000;

export function savedPage({ tabs, rival, botSide, log, name }: PageState): SavedPage {
  const games = TABS.map((tab) => {
    const { game, step } = tabs[tab]?.reviewed ?? tabs[tab] ?? {};
    return [tab, game?.params("resume", step && Math.min(step, LAST_SAVED_STEP))];
  });
  const { hasAids = true, isSent = false, terms } = tabs.play ?? {};
  const pasted = { text: log.text, given: log.entered };
  return { ...Object.fromEntries(games), hasAids, isSent, terms, name, rival, botSide, pasted };
}

export function restorePage(page: PageState, saved: SavedPage, player: number): PageState {
  const { hasAids = true, isSent, terms, name, rival, botSide, pasted } = saved;
  const tabs: PageState["tabs"] = {};
  for (const tab of TABS) {
    if (saved[tab]) tabs[tab] = { ...newState(new Game(saved[tab])), hasAids };
  }
  tabs.play &&= { ...tabs.play, isSent, terms, isUnaided: viewOf(tabs.play.game).noAids };
  const log = pasted ? { text: pasted.text, entered: pasted.given } : page.log;
  return { ...page, tabs, rival, botSide, log, name, player };
}
