// The line or two above the board that say what the game is, and what to do.

import { html, nothing, type TemplateResult } from "lit";
import { readNote, viewOf } from "../element/engine/core";
import { message, t, translator } from "../site/i18n";
import { button } from "./controls";
import { resumedNotice } from "./new-player";
import { shownVerdict } from "./state/bot";
import { shownReading } from "./state/log";
import { type PageState, type PageStore, tabOf } from "./state/page";
import { isInChallenge, ladderLevelOf, senderOf, showBestWin, startPlaying } from "./state/play";

export function mission(store: PageStore): TemplateResult | typeof nothing {
  const { state, dispatch } = store;
  const { game, reviewed, terms = {} } = tabOf(state);
  const view = viewOf(game);
  const { t, say } = translator().for(view);
  const isDirectional = view.variant === "directional";
  const hints = isDirectional ? message("rules-directional") : message("rules-warmer-colder");
  if (state.tab === "watch") {
    const action = button(t("try-it"), () => dispatch(startPlaying), { kind: "button primary" });
    return strip(t("watch-title"), say([message("watch-text"), hints]), action);
  }
  if (state.tab === "hide")
    return strip(t("hide-title"), isDirectional ? t("hide-directional") : t("hide-warmer-colder"));
  if (state.tab !== "play") {
    const isAccountedFor = reviewed || shownVerdict(state) || shownReading(state);
    const isForeign =
      view.steps.length > 1 && !isAccountedFor && (state.tab === "bot" || state.log.reading);
    return isForeign
      ? html`<p class="notice small">${state.tab === "bot" ? t("recording-bot") : t("recording-log")}</p>`
      : nothing;
  }

  const level = ladderLevelOf(game);
  const isChallenge = isInChallenge(state);
  const rules = [message("goal", { jumps: view.turns }), hints];
  const idea = level && message("ladder-idea", { slug: level.slug });
  const isNewcomer = isChallenge || level?.index === 0;
  const text = idea ? [...(isNewcomer ? rules : []), idea] : rules;
  let title = isChallenge ? t("challenge-title") : t("play-title");
  if (view.isClassTest) title = t("class-test-title");
  if (level) title = t("ladder-title", { number: level.index + 1, slug: level.slug });
  const { problem } = senderOf(state);
  const warning = problem && html`<span class="lost">${say(problem)}</span>`;
  const beat =
    view.beat &&
    html`<dl class="scores">${senderScore(state, view.beat.isHelped ? t("score-sender") : t("score-to-beat"))}</dl>`;
  const body = html`${say(text)} ${bestWin(store)} ${warning} ${resumedNotice(store)}`;
  return strip(title, body, beat, readNote(terms));
}

/** A score that came without its jumps is only a claim. */
export function senderScore(page: PageState, title: string): TemplateResult | typeof nothing {
  const { beat } = viewOf(tabOf(page).game);
  const { name, replay } = senderOf(page);
  return beat || replay
    ? score(name ?? title, { jumps: undefined, ...beat }, replay ? undefined : t("score-claimed"))
    : nothing;
}

/** Offers to restore the best win, after a later attempt has replaced it on the board. */
export function bestWin({ state, dispatch }: PageStore): TemplateResult | typeof nothing {
  const best = state.attempts.best(tabOf(state).game);
  const jumps = best && viewOf(best).score?.jumps;
  return jumps
    ? button(t("back-to-win", { jumps }), () => dispatch(showBestWin), { kind: "plain" })
    : nothing;
}

export function score(
  name: string,
  { jumps, isHelped }: { jumps: number | undefined; isHelped?: boolean },
  note?: string,
  title?: string,
): TemplateResult {
  return html`<div title=${title ?? nothing}>
    <dt>${name}</dt>
    <dd><b>${jumps ?? "–"}</b>${[jumps && isHelped && t("with-help"), note].map((text) => (text ? html`<small>${text}</small>` : nothing))}</dd>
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
