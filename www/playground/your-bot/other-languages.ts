// What the page offers for code in another language than the chosen one.

import { html, type TemplateResult } from "lit";
import type { LanguageGuess } from "../../element/engine/core";
import { t } from "../../site/i18n";
import { switchBot } from "../bots/code";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "../bots/languages";
import { button } from "../controls";
import { withCode } from "../diagnosis";
import { botVariant, startRun, updateCode } from "../state/bot";
import { chooseTab } from "../state/level";
import type { PageStore } from "../state/page";
import { downloadLink } from "./download-link";

/** The standing note for visitors whose language the editor cannot run. */
export function otherLanguages(): TemplateResult {
  return html`<p class="soft small"><strong>${t("bot-other-languages")}</strong>
    ${withCode(t("bot-use-knight", { command: "bot.cpp" }))} ${downloadLink()}</p>`;
}

/** Replaces the run buttons. The language is only a guess, so the code can still be run as it is. */
export function wrongLanguage(store: PageStore, guess: LanguageGuess): TemplateResult {
  const runnable = LANGUAGE_NAMES.find((name) => LANGUAGES[name].label === guess.name);
  const chosen = LANGUAGES[store.state.code.language].label;
  const runAnyway = button(
    t("bot-run-anyway", { language: chosen }),
    () => store.dispatch(startRun, "check"),
    { kind: "plain small" },
  );
  if (runnable) return switchLanguage(store, runnable, runAnyway);
  // Python 2 is the one known language that `knight` and CodinGame do not run.
  if (!guess.extension) {
    return html`<div class="notice stack language">
      <p role="status"><strong>${t("bot-looks-like", { language: guess.name })}</strong> ${withCode(t("bot-python-2"))}</p>
      <div class="bar">${runAnyway}</div>
    </div>`;
  }
  const command = `bot.${guess.extension}`;
  return html`<div class="notice stack language">
    <p role="status"><strong>${t("bot-cannot-run", { language: guess.name })}</strong></p>
    <p>${t("bot-use-log")}</p>
    <div class="bar">${button(t("bot-source-log"), () => store.dispatch(chooseTab, "log", 0), { kind: "button primary" })}</div>
    <p>${withCode(t("bot-use-knight", { command }))} ${downloadLink()}</p>
    <div class="bar">${runAnyway}</div>
  </div>`;
}

function switchLanguage(
  { dispatch, state }: PageStore,
  language: Language,
  runAnyway: TemplateResult,
): TemplateResult {
  const variant = botVariant(state);
  const switchAndRun = (): void => {
    dispatch(updateCode, (code) => switchBot(code, variant, variant, language));
    dispatch(startRun, "check");
  };
  const { label } = LANGUAGES[language];
  return html`<div class="notice stack language">
    <p role="status"><strong>${t("bot-looks-like", { language: label })}</strong></p>
    <div class="bar">${button(t("bot-switch-and-run", { language: label }), switchAndRun, { kind: "button primary" })} ${runAnyway}</div>
  </div>`;
}
