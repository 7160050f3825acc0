// The menus and fields that choose a game.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { LAYERS, type Layer } from "../board/scene";
import { icon } from "../element/icons";
import {
  explain,
  type GameView,
  officialLevels,
  strategies,
  type Word,
  type Words,
} from "../engine/game";
import { VARIANTS } from "../site/variants";

export interface LevelBar {
  view: GameView;
  /** As the visitor gave them, mistakes included. */
  words: Words;
  layers: ReadonlySet<Layer>;
  isOpen: boolean;
  change(words: Words): void;
  chooseVariant(variant: string): void;
  chooseRandomLevel(): void;
  chooseRandomBomb(): void;
  startAgain(): void;
  toggleLayer(layer: Layer): void;
  toggleOpen(): void;
}

const LAYER_LABELS: Record<Layer, string> = {
  area: "Lit windows",
  outline: "Outline",
  hint: "Hint",
  belief: "What the strategy believes",
  trail: "Trail",
  knight: "Knight",
  bomb: "Bomb",
  axes: "Axes",
  minimap: "Minimap",
};

const DIE =
  "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01";

type Choice = readonly [value: string, label: string];

export function levelBar(bar: LevelBar): TemplateResult {
  const { view } = bar;
  const [levels, methods] = [officialLevels(view.variant), strategies(view.variant)];
  const size = `${view.width}×${view.height}`;
  const strategy = view.mode === "hide" ? (view.strategy ?? "best") : view.strategy;
  const method = methods.find(({ name }) => name === strategy)?.method;
  const levelChoices = levels.map(
    ({ slug, name, words }): Choice => [slug, `${name} (${words.size?.replace("x", "×")})`],
  );
  const strategyChoices = methods.map(({ name }): Choice => [name, name]);

  return html`<section class="level-bar" aria-label="Level">
    ${menu("Hints", VARIANTS, view.variant, "", bar.chooseVariant)}
    ${menu("Level", levelChoices, view.official, `Your own (${size})`, (slug) =>
      bar.change(levels.find((level) => level.slug === slug)?.words ?? {}),
    )}
    ${view.mode === "play" ? nothing : menu("Strategy", strategyChoices, strategy, "recorded jumps", (name) => bar.change({ strategy: name }))}
    <div class="buttons">
      ${view.mode === "watch" ? nothing : html`<button type="button" class="button" @click=${bar.startAgain}>New game</button>`}
      <button type="button" class="button" @click=${bar.chooseRandomLevel}>${icon(DIE)}Random</button>
      <button type="button" class="button" aria-expanded=${bar.isOpen} @click=${bar.toggleOpen}>
        ${icon("M4 8h9m4 0h3M4 16h3m4 0h9M15 6v4M9 14v4")}Customise
      </button>
    </div>
    ${method && view.mode !== "play" ? html`<p class="method soft">${method}</p>` : nothing}
    ${bar.isOpen ? customise(bar) : nothing}
  </section>`;
}

/** `other` names the present choice when it is none of those on offer. */
function menu(
  label: string,
  choices: readonly Choice[],
  chosen: string | null,
  other: string,
  choose: (value: string) => void,
): TemplateResult {
  const all: readonly Choice[] = chosen === null ? [["", other], ...choices] : choices;
  return html`<label class="field"><span>${label}</span>
    <select class="input" @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
      ${all.map(([value, text]) => html`<option value=${value} .selected=${live(value === (chosen ?? ""))}>${text}</option>`)}
    </select></label>`;
}

function customise(bar: LevelBar): TemplateResult {
  const { mode } = bar.view;
  return html`<div class="customise card">
    <div class="fields">
      ${field(bar, "size", "Size", "50x50")} ${field(bar, "start", "Start", "0,0")}
      ${mode === "watch" ? field(bar, "bomb", "Bomb", "evasive") : nothing} ${field(bar, "turns", "Turns", "100")}
      ${
        mode === "hide"
          ? nothing
          : html`<div class="buttons">
              <button type="button" class="button" @click=${bar.chooseRandomBomb}>Move the bomb</button>
              <button type="button" class="button" aria-pressed=${bar.view.bombKind === "evasive"}
                @click=${() => (bar.view.bombKind === "evasive" ? bar.chooseRandomBomb() : bar.change({ bomb: "evasive" }))}>Evasive</button>
            </div>`
      }
    </div>
    ${bar.view.problems.map(({ word, message }) => html`<p class="lost" id="problem-${word}">${explain(message)}</p>`)}
    <fieldset>
      <legend>Show</legend>
      ${LAYERS.map(
        (layer) =>
          html`<label><input type="checkbox" .checked=${live(bar.layers.has(layer))} @change=${() => bar.toggleLayer(layer)}>${LAYER_LABELS[layer]}</label>`,
      )}
    </fieldset>
    ${mode === "watch" ? html`<p class="soft">You can also drag the start and the bomb on the building.</p>` : nothing}
  </div>`;
}

function field(bar: LevelBar, word: Word, label: string, example: string): TemplateResult {
  const problem = bar.view.problems.find((each) => each.word === word);
  return html`<label class="field"><span>${label}</span>
    <input class="input" name=${word} autocomplete="off" spellcheck="false" placeholder=${example}
      .value=${bar.words[word] ?? ""} aria-invalid=${problem !== undefined}
      aria-describedby=${problem ? `problem-${word}` : nothing}
      @change=${(event: Event) => bar.change({ [word]: (event.target as HTMLInputElement).value })}></label>`;
}
