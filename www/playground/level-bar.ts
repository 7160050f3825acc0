import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { LAYERS } from "../element/board/scene";
import { icon, inputValue, singleClick } from "../element/controls/buttons";
import { Game, type Param, strategies, type Variant, viewOf } from "../element/engine/core";
import { t, translator } from "../site/i18n";
import { button, type Choice, field, menuField } from "./controls";
import { isHigherOrLower, levelChoices } from "./level-choices";
import { Panel, seed } from "./panel";
import { chooseVariant } from "./state/bot";
import {
  chooseLevel,
  chooseNumbers,
  chooseRandomLevel,
  editLevel,
  FIELDS,
  moveBomb,
  startNewGame,
} from "./state/level";
import { tabOf, toggleLayer } from "./state/page";
import { hasResult } from "./state/play";

const DIE =
  "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01";
const SLIDERS = "M4 8h9m4 0h3M4 16h3m4 0h9M15 6v4M9 14v4";
const DEFAULTS = { size: "24x16", start: "0,0", bomb: "evasive", turns: "100" };

/** The menus and fields that choose the current tab's level. */
class LevelBar extends Panel {
  static override properties = { isOpen: { state: true } };

  declare isOpen: boolean | undefined;

  protected override render(): TemplateResult {
    const { dispatch } = this.store;
    const { game } = tabOf(this.page);
    const view = viewOf(game);
    const { levels, chosen } = levelChoices(game, this.page.tab === "bot");
    const choices = levels.map(({ slug, name }): Choice => [slug, name]);
    const isForBot = this.page.tab === "bot";
    const hints = ["warmer-colder", "directional", ...(isForBot ? [] : ["numbers"])].map(
      (kind): Choice => [kind, isForBot ? t("episode", { kind }) : t("hint-kind", { kind })],
    );
    const chooseHints = (kind: string): void =>
      kind === "numbers"
        ? dispatch(chooseNumbers, seed())
        : dispatch(chooseVariant, kind as Variant, seed());
    const choose = (slug: string): void => {
      const level = levels.find((level) => level.slug === slug);
      if (level) dispatch(chooseLevel, new Game(level.params), seed());
    };

    return html`<section aria-label=${t("field", { field: "level" })}>
      ${menuField(isForBot ? t("field-episode") : t("field", { field: "variant" }), hints, isHigherOrLower(game) && !isForBot ? "numbers" : view.variant, chooseHints)}
      ${menuField(t("field", { field: "level" }), choices, chosen, choose)}
      ${this.page.tab === "watch" || this.page.tab === "hide" ? this.#strategy(game) : nothing}
      <div class="bar">
        ${this.page.tab === "play" && !hasResult(this.page) ? html`<button type="button" class="button" @click=${singleClick(() => dispatch(startNewGame, seed()))}>${t("new-game")}</button>` : nothing}
        ${button(t("random-level"), () => dispatch(chooseRandomLevel, seed()), { path: DIE })}
        <button type="button" class="button" aria-expanded=${!!this.isOpen}
          @click=${() => (this.isOpen = !this.isOpen)}>${icon(SLIDERS)}${t("customise")}</button>
      </div>
      ${this.isOpen ? this.#customise(game) : nothing}
    </section>`;
  }

  #edit(param: Param, text: string): void {
    this.store.dispatch(editLevel, param, text, seed());
  }

  #strategy(game: Game): TemplateResult {
    const { variant, mode, strategy } = viewOf(game);
    const chosen = strategy ?? (mode === "hide" ? "best" : "");
    // With directions, `best` is plain bisection.
    const method = chosen === "best" && variant === "directional" ? "bisect" : chosen;
    const choices = strategies(variant).map(
      (name): Choice => [name, t("strategy-option", { strategy: name })],
    );
    if (!chosen) choices.unshift(["", t("recorded-jumps")]);
    return html`${menuField(t("field", { field: "strategy" }), choices, chosen, (strategy) => this.#edit("strategy", strategy))}
      <p class="method soft">${method && t("strategy-description", { strategy: method })}</p>`;
  }

  #customise(game: Game): TemplateResult {
    const { tab, layers } = this.page;
    const { dispatch } = this.store;
    const { typo } = tabOf(this.page);
    const view = viewOf(game);
    const { t, say } = translator().for(view);
    const level = game.params("level");
    const problems = typo ? [typo] : view.problems;
    const isEvasive = view.bombKind === "evasive";
    const shown = FIELDS.filter((param) => param !== "bomb" || (tab !== "play" && tab !== "hide"));
    const input = (param: (typeof FIELDS)[number]): TemplateResult => {
      const problem = problems.find((each) => each.param === param);
      const isInvalid = !!problem;
      return html`<input class="input" autocomplete="off" spellcheck="false" placeholder=${DEFAULTS[param]}
        .value=${problem?.text ?? level[param] ?? ""} aria-invalid=${isInvalid} aria-describedby=${isInvalid ? `problem-${param}` : nothing}
        @change=${(event: Event) => this.#edit(param, inputValue(event))}>`;
    };
    const bombButtons = html`${button(t("move-bomb"), () => dispatch(moveBomb, seed()))}
      <button type="button" class="button" aria-pressed=${isEvasive}
        @click=${() => (isEvasive ? dispatch(moveBomb, seed()) : this.#edit("bomb", "evasive"))}>${t("evasive")}</button>`;

    return html`<div class="customise card stack">
      <div class="bar">
        ${shown.map((param) => field(t("field", { field: param }), input(param)))} ${tab === "hide" ? nothing : bombButtons}
      </div>
      ${problems.map(({ param, message }) => html`<p class="lost" role="status" id="problem-${param}">${say(message)}</p>`)}
      <fieldset class="bar">
        <legend>${t("layers")}</legend>
        ${LAYERS.map(
          (layer) => html`<label><input type="checkbox" .checked=${live(layers.includes(layer))}
            @change=${() => dispatch(toggleLayer, layer)}>${t("layer", { layer })}</label>`,
        )}
      </fieldset>
      ${tab === "watch" && !view.isRecorded ? html`<p class="soft">${t("can-drag")}</p>` : nothing}
    </div>`;
  }
}

customElements.define("knight-level-bar", LevelBar);
