import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { inputValue } from "../element/controls/buttons";
import { chooseLanguage, LANGUAGES, type SiteLanguage, t, translator } from "./i18n";

/** `onChange` is called once the choice is in effect, so that the page can render again. */
export function languageMenu(onChange: (language: SiteLanguage) => void): TemplateResult {
  const option = ([language, name]: [string, string]): TemplateResult =>
    html`<option value=${language} lang=${language} aria-label=${name}
      .selected=${live(language === translator().language)}>${language.toUpperCase()}</option>`;
  return html`<select class="button language" aria-label=${t("language")} title=${t("language")}
    @change=${(event: Event) => onChange(chooseLanguage(inputValue(event)))}>${Object.entries(LANGUAGES).map(option)}</select>`;
}
