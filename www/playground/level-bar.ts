import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { LAYERS } from "../board/scene";
import { icon, inputValue, singleClick } from "../controls/buttons";
import type { Variant } from "../engine/core";
import { strategies, viewOf, type Words } from "../engine/core";
import { explain } from "../wording/engine";
import * as wording from "../wording/playground";
import { button, type Choice, field, menuField } from "./controls";
import { levelChoices } from "./level-choices";
import { Panel, seed } from "./panel";
import { chooseVariant } from "./state/bot";
import {
  changeLevel,
  chooseRandomLevel,
  FIELDS,
  levelOf,
  moveBomb,
  startNewGame,
} from "./state/level";
import { tabOf, toggleLayer } from "./state/page";

const DIE =
  "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01";
const SLIDERS = "M4 8h9m4 0h3M4 16h3m4 0h9M15 6v4M9 14v4";
const DEFAULTS = { size: "24x16", start: "0,0", bomb: "evasive", turns: "100" };

/** The menus and fields that choose the level of the tab on show. */
class LevelBar extends Panel {
  static override properties = { isOpen: { state: true } };

  declare isOpen: boolean | undefined;

  protected override render(): TemplateResult {
    const { dispatch } = this.store;
    const { words } = tabOf(this.page).game;
    const view = viewOf(words);
    const { levels, chosen } = levelChoices(words);
    const choices = levels.map(
      ({ slug, name, words }): Choice => [slug, wording.level(name, words.size)],
    );
    const chooseHints = (variant: string): void =>
      dispatch(chooseVariant, variant as Variant, seed());
    const chooseLevel = (slug: string): void =>
      this.#change({ ...levels.find((level) => level.slug === slug)?.words, mode: view.mode });

    return html`<section aria-label=${wording.fields.level}>
      ${menuField(wording.fields.variant, Object.entries(wording.variants), view.variant, chooseHints)}
      ${menuField(wording.fields.level, choices, chosen, chooseLevel)}
      ${this.page.tab === "watch" || this.page.tab === "hide" ? this.#strategy(words) : nothing}
      <div class="bar">
        ${this.page.tab === "play" || this.page.tab === "hide" ? html`<button type="button" class="button" @click=${singleClick(() => dispatch(startNewGame, seed()))}>${wording.newGame}</button>` : nothing}
        ${button(wording.randomLevel, () => dispatch(chooseRandomLevel, seed()), { path: DIE })}
        <button type="button" class="button" aria-expanded=${!!this.isOpen}
          @click=${() => (this.isOpen = !this.isOpen)}>${icon(SLIDERS)}${wording.customise}</button>
      </div>
      ${this.isOpen ? this.#customise(words) : nothing}
    </section>`;
  }

  #change(change: Words): void {
    this.store.dispatch(changeLevel, change, seed());
  }

  #strategy(words: Words): TemplateResult {
    const { variant, mode, strategy } = viewOf(words);
    const chosen = strategy ?? (mode === "hide" ? "best" : "");
    const offered = strategies(variant);
    const choices = offered.map(({ name }): Choice => [name, name]);
    if (!chosen) choices.unshift(["", wording.recordedJumps]);
    return html`${menuField(wording.fields.strategy, choices, chosen, (strategy) => this.#change({ strategy }))}
      <p class="method soft">${offered.find(({ name }) => name === chosen)?.description}</p>`;
  }

  #customise(words: Words): TemplateResult {
    const { tab, layers } = this.page;
    const { dispatch } = this.store;
    const { typo } = tabOf(this.page);
    const view = viewOf(words);
    const level = { ...levelOf(words), ...(typo && { [typo.word]: typo.text }) };
    const problems = typo ? [typo] : view.problems;
    const isEvasive = view.bombKind === "evasive";
    const shown = FIELDS.filter((word) => word !== "bomb" || (tab !== "play" && tab !== "hide"));
    const input = (word: (typeof FIELDS)[number]): TemplateResult => {
      const isInvalid = problems.some((problem) => problem.word === word);
      return html`<input class="input" autocomplete="off" spellcheck="false" placeholder=${DEFAULTS[word]}
        .value=${level[word] ?? ""} aria-invalid=${isInvalid} aria-describedby=${isInvalid ? `problem-${word}` : nothing}
        @change=${(event: Event) => this.#change({ [word]: inputValue(event) })}>`;
    };
    const bombButtons = html`${button(wording.moveBomb, () => dispatch(moveBomb, seed()))}
      <button type="button" class="button" aria-pressed=${isEvasive}
        @click=${() => (isEvasive ? dispatch(moveBomb, seed()) : this.#change({ bomb: "evasive" }))}>${wording.evasive}</button>`;

    return html`<div class="customise card stack">
      <div class="bar">
        ${shown.map((word) => field(wording.fields[word], input(word)))} ${tab === "hide" ? nothing : bombButtons}
      </div>
      ${problems.map(({ word, message }) => html`<p class="lost" role="status" id="problem-${word}">${explain(message)}</p>`)}
      <fieldset class="bar">
        <legend>${wording.layerList}</legend>
        ${LAYERS.map(
          (layer) => html`<label><input type="checkbox" .checked=${live(layers.includes(layer))}
            @change=${() => dispatch(toggleLayer, layer)}>${wording.layers[layer]}</label>`,
        )}
      </fieldset>
      ${tab === "watch" && !view.isRecorded ? html`<p class="soft">${wording.canDrag}</p>` : nothing}
    </div>`;
  }
}

customElements.define("knight-level-bar", LevelBar);
