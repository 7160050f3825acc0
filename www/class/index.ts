// The page that makes a table of a class's result links.

import { html, nothing, render, type TemplateResult } from "lit";
import { counted, explain } from "../element/wording/engine";
import { analysis, type ClassTable, readClass } from "../playground/analysis/engine";
import { saveFile } from "../site/save-file";
import { readStored, writeStored } from "../site/storage";
import { restoreTheme } from "../site/theme";

/** It has pupils' names, so it lasts only as long as the browser's tab. */
const KEY = "class.v1.text";

const field = document.querySelector("textarea") as HTMLTextAreaElement;
const results = document.querySelector("#results") as HTMLElement;

restoreTheme();
field.value = readStored(KEY, "sessionStorage") ?? "";
field.addEventListener("input", show);
show();

async function show(): Promise<void> {
  writeStored(KEY, field.value, "sessionStorage");
  try {
    await analysis.load();
    const playground = new URL("index.html", location.href).href;
    render(field.value.trim() ? table(readClass(field.value, playground)) : nothing, results);
  } catch (error) {
    render(html`<p class="notice warning" role="alert">${explain(error)}</p>`, results);
  }
}

function table({ columns, rows, csv }: ClassTable): TemplateResult {
  if (rows.length === 0)
    return html`<p class="notice" role="status">This text holds no link to a game.</p>`;
  const row = ([name, ...cells]: string[]): TemplateResult => {
    const [replay, problem] = cells.splice(-2);
    const rest = problem
      ? html`<td colspan="5" class="lost">${problem}</td>`
      : html`${cells.map((cell) => html`<td>${cell}</td>`)}<td><a href=${replay ?? ""} target="_blank">Watch</a></td>`;
    return html`<tr><th scope="row">${name || html`<span class="soft">No name</span>`}</th>${rest}</tr>`;
  };
  return html`<div class="bar">
      <p role="status">${counted(rows.length, "link")}</p>
      <button type="button" class="button primary" @click=${() => saveFile("results.csv", new Blob([csv], { type: "text/csv" }))}>Save as CSV</button>
    </div>
    <div class="card"><table>
      <thead><tr>${columns.slice(0, -1).map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table></div>`;
}
