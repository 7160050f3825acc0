import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { perfectHalving, type StepView, viewOf } from "../element/engine/core";
import { seek, shownStep } from "../element/store/game";
import { inTerms } from "../element/wording/element";
import { grouped } from "../element/wording/engine";
import { translator } from "../site/i18n";
import type { ReviewView, Thoughts } from "./analysis/engine";
import { chart } from "./chart";
import { Panel } from "./panel";
import { remark, reviewSection, shownReview } from "./review";
import { accountOf } from "./state/account";
import { tabOf, updateGame } from "./state/page";
import * as wording from "./wording/playground";

/** The most jumps listed at once. A thousand rows would hold the page up. */
const PAGE = 100;

/** In a larger building the numbers leave no room for "Down and right", so it is "DR". */
const MOST_WINDOWS_FOR_WORDS = 10_000_000;

/** The chart, the list of turns and the review of the game on show. */
class Turns extends Panel {
  protected override render(): TemplateResult {
    const state = tabOf(this.page);
    const view = viewOf(state.game);
    const step = shownStep(state);
    const before = PAGE * Math.floor(Math.max(step - 1, 0) / PAGE);
    const first = before && before + 1;
    const last = before + PAGE;
    const review = shownReview(this.page);
    const hasAllTurns = accountOf(this.page)?.hasAllTurns ?? true;
    const widths = { "--jump": `${`${view.width},${view.height}`.length}ch` };
    return html`
      <div class="bar">
        <h2>${inTerms(view, wording.turns.title)}</h2>
        <span class="soft small">${hasAllTurns ? wording.turnsUsed(view.steps.length - 1, view.turns) : wording.jumps(view.steps.length - 1)}</span>
      </div>
      ${chart(view, step, [...perfectHalving(state.game)])}
      <div class="columns" style=${styleMap(widths)} aria-hidden="true">${wording.turns.columns.map((name) => html`<span>${inTerms(view, name)}</span>`)}</div>
      <ol aria-label=${wording.turns.list} style=${styleMap(widths)}>
        ${before ? this.#more(wording.turns.earlier, before) : nothing}
        ${view.steps.slice(first, last + 1).map((turn, index) => this.#row(turn, first + index, review))}
        ${view.steps.length > last + 1 ? this.#more(wording.turns.later, last + 1) : nothing}
      </ol>
      ${reviewSection(this.store, () => this.revealBoard())}`;
  }

  /** Keeps the step on show in sight. `scrollIntoView` would move the page as well as the list. */
  protected override updated(): void {
    const list = this.querySelector("ol");
    const row = this.querySelector<HTMLElement>("li:has([aria-current='step'])");
    if (!list || !row || list.matches(":hover")) return;
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
  }

  #seek(step: number): void {
    this.store.dispatch(updateGame, (state) => seek(state, step));
  }

  #more(label: string, step: number): TemplateResult {
    const turnPage = async (): Promise<void> => {
      this.#seek(step);
      await this.updateComplete;
      this.querySelector<HTMLElement>("[aria-current='step']")?.focus();
    };
    return html`<li class="more"><button type="button" @click=${turnPage}>${label}</button></li>`;
  }

  #row(turn: StepView, step: number, review?: ReviewView): TemplateResult {
    const { knight, hint, windows } = turn;
    const state = tabOf(this.page);
    const view = viewOf(state.game);
    const { outcome, steps } = view;
    const end =
      step === steps.length - 1 && (outcome === "won" || outcome === "outside") && outcome;
    const tone = end ? (end === "won" ? "won" : "lost") : hint?.toLowerCase();
    const isTight =
      view.variant === "directional" && view.width * view.height > MOST_WINDOWS_FOR_WORDS;
    const said = hint ? (isTight ? hint : translator().for(view).t("hint", { hint })) : "…";
    const account = accountOf(this.page);
    const note = account?.notes?.[step];
    return html`<li class=${step > shownStep(state) ? "ahead" : ""}>
      <button type="button" aria-current=${step === shownStep(state) ? "step" : "false"} @click=${() => this.#seek(step)}>
        <span class="soft">${step + (account?.firstTurn ?? 1) - 1}</span> <span>${state.game.writeWindow(knight.x, knight.y)}</span>
        <span class="hint ${tone}">${end ? wording.turns[end] : said}</span> <span>${grouped(windows)}</span>
      </button>
      ${review?.remarks[step]?.map(({ tone, text }) => remark(tone, inTerms(view, text)))} ${note ? html`<pre class="note">${note}</pre>` : nothing}
      ${values(account?.thoughts?.[step], step === shownStep(state))}
    </li>`;
  }
}

/** The bot's limits and whatever has changed, and in the turn on show all its other values too. */
function values(thoughts: Thoughts | undefined, isAll: boolean): TemplateResult | typeof nothing {
  const all = thoughts?.values ?? [];
  const shown = isAll ? all : all.filter((each) => each.isLimit || each.hasChanged).slice(0, 10);
  const value = ({ name, text, isLimit, hasChanged }: Thoughts["values"][number]): TemplateResult =>
    html`<code class=${isLimit ? "limit" : ""}>${name}=${hasChanged ? html`<mark>${text}</mark>` : text}</code> `;
  return shown.length > 0 ? html`<p class="values">${shown.map(value)}</p>` : nothing;
}

customElements.define("knight-turns", Turns);
