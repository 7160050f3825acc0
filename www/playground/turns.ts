import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { perfectHalving, type StepView, viewOf } from "../element/engine/core";
import type { Translator } from "../element/i18n/translator";
import { seek, shownStep } from "../element/store/game";
import { translator } from "../site/i18n";
import type { ReviewView, TurnReport, VariableSnapshot } from "./analysis/engine";
import { chart } from "./chart";
import { Panel } from "./panel";
import { remark, reviewSection, shownReview } from "./review";
import { accountOf } from "./state/account";
import { tabOf, updateGame } from "./state/page";

/** The maximum number of rows listed at once. A thousand would slow the page down. */
const PAGE_SIZE = 100;

/** In a larger building the numbers leave no room for "Down and right", so it is "DR". */
const MAX_WINDOWS_FOR_WORDS = 10_000_000;

/** How many variables a turn shows while it is not the current one. */
const MAX_BRIEF_VARIABLES = 10;

/**
 * The chart, the list of turns and the review of the current game.
 *
 * A row is a jump with the hint that answered it. In a bot's game or log, a row is a turn as the bot
 * saw it: the hint that it read, its debug text and variables, and the jump that it printed.
 */
class Turns extends Panel {
  protected override render(): TemplateResult {
    const state = tabOf(this.page);
    const view = viewOf(state.game);
    const { t } = this.#words;
    const step = shownStep(state);
    const before = PAGE_SIZE * Math.floor(Math.max(step - 1, 0) / PAGE_SIZE);
    const first = before && before + 1;
    const last = before + PAGE_SIZE;
    const review = shownReview(this.page);
    const account = accountOf(this.page);
    const jumps = view.steps.length - 1;
    const widths = { "--jump": `${`${view.width},${view.height}`.length}ch` };
    const [jump, hint, left] = [t("turns-jump"), t("turns-hint"), t("turns-windows")];
    const columns = account ? ["", hint, left, jump] : ["", jump, hint, left];
    const layout = account ? "by-turn" : "";
    return html`
      <div class="bar">
        <h2>${t("turns-title")}</h2>
        <span class="soft small">${account?.hasAllTurns === false ? t("jump-count", { jumps }) : t("turns-used", { used: step, turns: view.turns })}</span>
      </div>
      ${chart(view, step, [...perfectHalving(state.game)])}
      <div class="columns ${layout}" style=${styleMap(widths)} aria-hidden="true">${columns.map((name) => html`<span>${name}</span>`)}</div>
      <ol class=${layout} aria-label=${t("turns-list")} style=${styleMap(widths)}>
        ${before ? this.#more(t("turns-earlier"), before) : nothing}
        ${view.steps.slice(first, last + 1).map((turn, index) => this.#row(turn, first + index, review))}
        ${view.steps.length > last + 1 ? this.#more(t("turns-later"), last + 1) : nothing}
      </ol>
      ${reviewSection(this.store, () => this.revealBoard())}`;
  }

  /** Keeps the current step visible. `scrollIntoView` would move the page as well as the list. */
  protected override updated(): void {
    const list = this.querySelector("ol");
    const row = this.querySelector<HTMLElement>("li:has([aria-current='step'])");
    if (!list || !row || list.matches(":hover")) return;
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
  }

  get #words(): Translator {
    return translator().for(viewOf(tabOf(this.page).game));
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
    const state = tabOf(this.page);
    const words = this.#words;
    const account = accountOf(this.page);
    const report = account?.turns[step];
    const jumpStep = account ? step + 1 : step;
    const to = viewOf(state.game).steps[jumpStep]?.knight;
    const jump = html`<span>${to ? state.game.writeWindow(to.x, to.y) : report && words.t("turns-no-jump")}</span>`;
    const known = html`${this.#hint(turn, step)} <span>${turn.windows.toLocaleString(words.language)}</span>`;
    const number = account ? step + account.firstTurn : step;
    const isCurrent = step === shownStep(state);
    return html`<li class=${step > shownStep(state) ? "ahead" : ""}>
      <button type="button" aria-current=${isCurrent ? "step" : "false"} @click=${() => this.#seek(step)}>
        <span class="soft">${to || report ? number : nothing}</span> ${account ? html`${known} ${jump}` : html`${jump} ${known}`}
      </button>
      ${review?.remarks[jumpStep]?.map((each) => remark(each, words))}
      ${report && [notes(report, words), variables(report.variables, isCurrent)]}
    </li>`;
  }

  #hint({ hint }: StepView, step: number): TemplateResult {
    const { t } = this.#words;
    const { outcome, steps, variant, width, height } = viewOf(tabOf(this.page).game);
    const end = step === steps.length - 1 && outcome;
    if (end === "won") return html`<span class="hint won">${t("turns-found")}</span>`;
    if (end === "outside") return html`<span class="hint lost">${t("turns-outside")}</span>`;
    const isTight = variant === "directional" && width * height > MAX_WINDOWS_FOR_WORDS;
    return html`<span class="hint ${hint?.toLowerCase()}">${hint ? (isTight ? hint : t("hint", { hint })) : "…"}</span>`;
  }
}

/** The time of a slow turn, and the bot's debug text. */
function notes(turn: TurnReport, { t }: Translator): TemplateResult | typeof nothing {
  const { milliseconds, exceededLimit: limit, debug } = turn;
  const slow = limit && t("turns-slow", { milliseconds: Math.round(milliseconds ?? 0), limit });
  const lines = [slow, debug].filter(Boolean);
  return lines.length > 0 ? html`<pre class="note">${lines.join("\n")}</pre>` : nothing;
}

/** The bot's limits and whatever has changed, and in the current turn all its other variables too. */
function variables(all: VariableSnapshot[], isCurrent: boolean): TemplateResult | typeof nothing {
  const brief = all.filter((each) => each.isLimit || each.hasChanged).slice(0, MAX_BRIEF_VARIABLES);
  const shown = isCurrent ? all : brief;
  const variable = ({ name, value, isLimit, hasChanged }: VariableSnapshot): TemplateResult => {
    const text = Number(value.toFixed(3));
    return html`<code class=${isLimit ? "limit" : ""}>${name}=${hasChanged ? html`<mark>${text}</mark>` : text}</code> `;
  };
  return shown.length > 0 ? html`<p class="values">${shown.map(variable)}</p>` : nothing;
}

customElements.define("knight-turns", Turns);
