// The plain controls that the panels share.

import { html, nothing, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import { icon, inputValue } from "../element/controls/buttons";
import { t } from "../site/i18n";
import { type PageStore, setName } from "./state/page";

interface ProgressBarOptions {
  readonly label: string;
  /** From 0 to 1. Without it the bar is indeterminate. */
  readonly fraction?: number | undefined;
}

export type Choice = readonly [value: string, label: string];

/** `kind` holds the CSS classes. An idle button stays focusable, so keyboard focus is not lost. */
export function button(
  label: string,
  act: (event: Event) => void,
  { path = "", kind = "button", isIdle = false } = {},
): TemplateResult {
  return html`<button type="button" class=${kind} aria-disabled=${isIdle}
    @click=${(event: Event) => isIdle || act(event)}>${path ? icon(path) : nothing}<span>${label}</span></button>`;
}

/** The listener of a link that can be opened in another tab, and on a plain click calls `act`. */
export function inPlace(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    act();
  };
}

export function menu(
  label: string,
  choices: readonly Choice[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select class="input" aria-label=${label} @change=${(event: Event) => choose(inputValue(event))}>
    ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

/** A menu under its label. */
export function menuField(...args: Parameters<typeof menu>): TemplateResult {
  return field(args[0], menu(...args));
}

/** A control under its label. */
export function field(label: string | TemplateResult, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

export function progressBar({ label, fraction }: ProgressBarOptions): TemplateResult {
  return html`<progress aria-label=${label} value=${ifDefined(fraction)}></progress>`;
}

/** The name that goes in the visitor's results. */
export function nameField({ state, dispatch }: PageStore): TemplateResult {
  return html`<input class="input" aria-label=${t("your-name")} placeholder=${t("your-name")} maxlength="40" autocomplete="off"
    .value=${state.name ?? ""} @input=${(event: Event) => dispatch(setName, inputValue(event))}>`;
}
