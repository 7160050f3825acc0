// The table of results, with its summary and its export button.

import { html, nothing, type TemplateResult } from "lit";
import { counted } from "../element/wording/engine";
import type { ClassRow, ClassTable } from "../playground/analysis/engine";
import { saveFile } from "../site/save-file";

export function resultsTable({ caption, rows, csv }: ClassTable): TemplateResult {
  if (rows.length === 0) {
    return html`<p class="notice" role="status">This text holds no link to a game.</p>`;
  }
  const save = (): void =>
    saveFile("results.csv", new Blob([Uint8Array.from(csv)], { type: "text/csv" }));
  return html`<div class="bar">
      <p role="status">${summary(rows)}</p>
      <button type="button" class="button primary" @click=${save}>Save as CSV</button>
    </div>
    <div class="card"><table>
      ${caption ? html`<caption>${caption}</caption>` : nothing}
      <thead><tr>
        <th scope="col">Name</th>
        <th scope="col" class="number">Jumps</th>
        <th scope="col" class="number">Par</th>
        <th scope="col">Help</th>
        <th scope="col">Replay</th>
        <th scope="col" class="problems">Problem</th>
      </tr></thead>
      <tbody>${rows.map(tableRow)}</tbody>
    </table></div>`;
}

function summary(rows: ClassRow[]): string {
  const results = counted(rows.filter((row) => row.replay).length, "result");
  const flagged = rows.filter((row) => row.problems.length > 0).length;
  return flagged > 0 ? `${results}, ${counted(flagged, "row")} to check` : results;
}

function tableRow({ name, jumps, par, help, replay, problems }: ClassRow): TemplateResult {
  const unnamed = html`<span class="soft">${replay ? "No name" : "Unknown"}</span>`;
  return html`<tr class=${replay ? "" : "unread"}>
    <th scope="row">${name ? html`<bdi>${name}</bdi>` : unnamed}</th>
    <td class="number score">${jumps}</td>
    <td class="number">${par}</td>
    <td>${help}</td>
    <td>${replay ? html`<a href=${replay} target="_blank">Watch</a>` : nothing}</td>
    <td class="problems">${problems.map((problem) => html`<p>${problem}</p>`)}</td>
  </tr>`;
}
