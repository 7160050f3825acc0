// The page that makes a table of a class's result links.

import { html, nothing, render } from "lit";
import { explain } from "../element/wording/engine";
import { analysis, readClass } from "../playground/analysis/engine";
import { readStored, writeStored } from "../site/storage";
import { restoreTheme } from "../site/theme";
import { resultsTable } from "./table";

/** The text holds pupils' names, so it is kept in session storage only. */
const STORAGE_KEY = "class.v1.text";

const field = document.querySelector("textarea") as HTMLTextAreaElement;
const results = document.querySelector("#results") as HTMLElement;

restoreTheme();
field.value = readStored(STORAGE_KEY, "sessionStorage") ?? "";
field.addEventListener("input", update);
update();

async function update(): Promise<void> {
  writeStored(STORAGE_KEY, field.value, "sessionStorage");
  try {
    await analysis.load();
    const playground = new URL("index.html", location.href).href;
    const text = field.value;
    render(text.trim() ? resultsTable(readClass(text, playground)) : nothing, results);
  } catch (error) {
    render(html`<p class="notice warning" role="alert">${explain(error)}</p>`, results);
  }
}
