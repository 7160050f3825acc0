// The line or two above the board that say what the game is, and what to do.

import { html, nothing, type TemplateResult } from "lit";
import { viewOf } from "../engine/core";
import * as wording from "../wording/play";
import { button } from "./controls";
import { ladderLevelOf } from "./state/ladder";
import { type PageStore, tabOf } from "./state/page";
import { isInChallenge, startPlaying } from "./state/play";

export function mission({ state, dispatch }: PageStore): TemplateResult | typeof nothing {
  const { words } = tabOf(state).game;
  const view = viewOf(words);
  const hints = wording.hints[view.variant];
  if (state.tab === "watch") {
    const action = button(wording.watch.action, () => dispatch(startPlaying), {
      kind: "button primary",
    });
    return strip(wording.watch.title, `${wording.watch.text} ${hints}`, action);
  }
  if (state.tab === "hide") return strip(wording.hide.title, wording.hide[view.variant]);
  if (state.tab !== "play") return nothing;

  const level = ladderLevelOf(words);
  const isChallenge = isInChallenge(state);
  const rules = `${wording.goal(view.turns)} ${hints}`;
  const title = level
    ? wording.ladderTitle(level.index, level.name)
    : wording.playTitle(isChallenge);
  const isNewcomer = isChallenge || level?.index === 0;
  const text = level ? `${isNewcomer ? rules : ""} ${level.idea}` : rules;
  const beat =
    view.beat &&
    html`<dl class="scores">${score(view.beat.isHelped ? wording.result.sender : wording.toBeat, view.beat)}</dl>`;
  return strip(title, text, beat);
}

export function score(
  name: string,
  { jumps, isHelped }: { jumps: number | undefined; isHelped?: boolean },
): TemplateResult {
  return html`<div>
    <dt>${name}</dt>
    <dd><b>${jumps ?? wording.noScore}</b>${isHelped ? html`<small>${wording.withHelp}</small>` : nothing}</dd>
  </div>`;
}

function strip(title: string, text: string, side?: TemplateResult | null): TemplateResult {
  return html`<section class="mission"><div><h2>${title}</h2> <p class="soft">${text}</p></div>${side}</section>`;
}
