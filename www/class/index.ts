// The page that makes a table of a class's result links.

import { html, nothing, render, type TemplateResult } from "lit";
import { inputValue } from "../element/controls/buttons";
import { analysis, readClass } from "../playground/analysis/engine";
import { errorMessage, restoreLanguage, say, t } from "../site/i18n";
import { languageMenu } from "../site/language-menu";
import { readStored, writeStored } from "../site/storage";
import { restoreTheme } from "../site/theme";
import { resultsTable } from "./table";
import "../site/messages";
import "./messages";

/** The text holds pupils' names, so it is kept in session storage only. */
const STORAGE_KEY = "class.v1.text";

let text = readStored(STORAGE_KEY, "sessionStorage") ?? "";

restoreTheme();
restoreLanguage();
renderPage(nothing);
update();

function edit(event: Event): void {
  text = inputValue(event);
  writeStored(STORAGE_KEY, text, "sessionStorage");
  update();
}

async function update(): Promise<void> {
  try {
    await analysis.load();
    const playground = new URL("index.html", location.href).href;
    renderPage(text.trim() ? resultsTable(readClass(text, playground)) : nothing);
  } catch (error) {
    renderPage(html`<p class="notice warning" role="alert">${say(errorMessage(error))}</p>`);
  }
}

function renderPage(results: TemplateResult | typeof nothing): void {
  document.title = t("class-page-title");
  const page = html`<header class="masthead bar">
      <a class="brand" href="index.html">${t("title")}</a>
      <div class="bar"><a class="button" href="index.html">${t("playground")}</a>${languageMenu(update)}</div>
    </header>
    <main class="stack">
      <h1>${t("class-results")}</h1>
      <label class="field">
        <span>${t("class-prompt")}</span>
        <textarea class="input" rows="6" wrap="off" spellcheck="false" .value=${text} @input=${edit}></textarea>
      </label>
      <div id="results" class="stack">${results}</div>
    </main>`;
  render(page, document.body);
}
