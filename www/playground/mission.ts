// The line or two above the board that say what the game is, and what to do.

import { html, nothing, type TemplateResult } from "lit";
import { readNote, viewOf } from "../element/engine/core";
import { inTerms } from "../element/wording/element";
import { explain } from "../element/wording/engine";
import { button } from "./controls";
import { resumedNotice } from "./new-player";
import { shownVerdict } from "./state/bot";
import { shownReading } from "./state/log";
import { type PageState, type PageStore, tabOf } from "./state/page";
import { isInChallenge, ladderLevelOf, senderOf, showBestWin, startPlaying } from "./state/play";
import * as wording from "./wording/play";

export function mission(store: PageStore): TemplateResult | typeof nothing {
  const { state, dispatch } = store;
  const { game, reviewed, terms = {} } = tabOf(state);
  const view = viewOf(game);
  const said = (text: string): string => inTerms(view, text);
  const hints = wording.hints[view.variant];
  if (state.tab === "watch") {
    const start = (): void => dispatch(startPlaying);
    const action = button(wording.watch.action, start, { kind: "button primary" });
    return strip(said(wording.watch.title), said(`${wording.watch.text} ${hints}`), action);
  }
  if (state.tab === "hide")
    return strip(said(wording.hide.title), said(wording.hide[view.variant]));
  if (state.tab !== "play") {
    const isAccountedFor = reviewed || shownVerdict(state) || shownReading(state);
    const isForeign =
      view.steps.length > 1 && !isAccountedFor && (state.tab === "bot" || state.log.reading);
    return isForeign
      ? html`<p class="notice small">${wording.isRecording[state.tab === "bot" ? "bot" : "log"]}</p>`
      : nothing;
  }

  const level = ladderLevelOf(game);
  const isChallenge = isInChallenge(state);
  const rules = `${wording.goal(view.turns)} ${hints}`;
  const kind = view.isClassTest ? "classTest" : isChallenge ? "challenge" : "practice";
  const title = level ? wording.ladderTitle(level.index, level.name) : wording.playTitles[kind];
  const isNewcomer = isChallenge || level?.index === 0;
  const text = level ? `${isNewcomer ? rules : ""} ${level.idea}` : rules;
  const { problem } = senderOf(state);
  const warning = problem && html`<span class="lost">${explain(problem)}</span>`;
  const beat =
    view.beat &&
    html`<dl class="scores">${senderScore(state, view.beat.isHelped ? wording.result.sender : wording.toBeat)}</dl>`;
  const body = html`${said(text)} ${bestWin(store)} ${warning} ${resumedNotice(store)}`;
  return strip(said(title), body, beat, readNote(terms));
}

/** A score that came without its jumps is only a claim. */
export function senderScore(page: PageState, title: string): TemplateResult | typeof nothing {
  const { beat } = viewOf(tabOf(page).game);
  const { name, replay } = senderOf(page);
  return beat || replay
    ? score(name ?? title, { jumps: undefined, ...beat }, replay ? undefined : wording.claimed)
    : nothing;
}

/** The way back to a win that a later try has taken the place of. */
export function bestWin({ state, dispatch }: PageStore): TemplateResult | typeof nothing {
  const best = state.attempts.best(tabOf(state).game);
  const jumps = best && viewOf(best).score?.jumps;
  return jumps
    ? button(wording.backToWin(jumps), () => dispatch(showBestWin), { kind: "plain" })
    : nothing;
}

export function score(
  name: string,
  { jumps, isHelped }: { jumps: number | undefined; isHelped?: boolean },
  note?: string,
): TemplateResult {
  return html`<div>
    <dt>${name}</dt>
    <dd><b>${jumps ?? wording.noScore}</b>${[jumps && isHelped && wording.withHelp, note].map((text) => (text ? html`<small>${text}</small>` : nothing))}</dd>
  </div>`;
}

function strip(
  title: string,
  text: string | TemplateResult,
  side?: TemplateResult | null,
  instructions?: string,
): TemplateResult {
  return html`<section class="mission">
    <div>
      <h2>${title}</h2> ${instructions && html`<p class="instructions">${instructions}</p>`}
      <p class="soft">${text}</p>
    </div>
    ${side}
  </section>`;
}
