// The table of results, with its summary and its export button.

import { html, nothing, type TemplateResult } from "lit";
import { type ClassRow, type ClassTable, writeCsv } from "../playground/analysis/engine";
import { say, t } from "../site/i18n";
import { saveFile } from "../site/save-file";

const CSV_COLUMNS = ["name", "level", "jumps", "par", "help", "replay", "problem"] as const;

type Column = (typeof CSV_COLUMNS)[number];

export function resultsTable({ caption, rows }: ClassTable): TemplateResult {
  if (rows.length === 0) return html`<p class="notice" role="status">${t("class-empty")}</p>`;
  return html`<div class="bar">
      <p role="status">${summary(rows)}</p>
      <button type="button" class="button primary" @click=${() => saveCsv(rows)}>${t("class-save")}</button>
    </div>
    <div class="card"><table>
      ${caption ? html`<caption>${say(caption)}</caption>` : nothing}
      <thead><tr>
        <th scope="col">${heading("name")}</th>
        <th scope="col" class="number">${heading("jumps")}</th>
        <th scope="col" class="number">${heading("par")}</th>
        <th scope="col">${heading("help")}</th>
        <th scope="col">${heading("replay")}</th>
        <th scope="col" class="problems">${heading("problem")}</th>
      </tr></thead>
      <tbody>${rows.map(tableRow)}</tbody>
    </table></div>`;
}

function heading(column: Column): string {
  return t("class-column", { column });
}

function summary(rows: ClassRow[]): string {
  const results = rows.filter((row) => row.result).length;
  const flagged = rows.filter((row) => row.problems.length > 0).length;
  return flagged > 0
    ? t("class-count-flagged", { results, flagged })
    : t("class-count", { results });
}

function cellsOf({ name, result, problems }: ClassRow): Partial<Record<Column, string>> {
  const played = result && {
    level: say(result.level),
    jumps: result.jumps?.toString() ?? t("class-lost"),
    par: result.par?.toString(),
    help: t("class-help", { isHelped: result.isHelped }),
    replay: result.replay,
  };
  return { name, ...played, problem: say(problems) };
}

function tableRow(row: ClassRow): TemplateResult {
  const { name, jumps, par, help, replay } = cellsOf(row);
  const unnamed = html`<span class="soft">${replay ? t("class-no-name") : t("class-unknown")}</span>`;
  return html`<tr class=${replay ? "" : "unread"}>
    <th scope="row">${name ? html`<bdi>${name}</bdi>` : unnamed}</th>
    <td class="number score">${jumps}</td>
    <td class="number">${par}</td>
    <td>${help}</td>
    <td>${replay ? html`<a href=${replay} target="_blank">${t("class-watch")}</a>` : nothing}</td>
    <td class="problems">${row.problems.map((problem) => html`<p>${say(problem)}</p>`)}</td>
  </tr>`;
}

function saveCsv(rows: ClassRow[]): void {
  const records = rows
    .map(cellsOf)
    .map((cells) => CSV_COLUMNS.map((column) => cells[column] ?? ""));
  const bytes = Uint8Array.from(writeCsv([CSV_COLUMNS.map(heading), ...records]));
  saveFile("results.csv", new Blob([bytes], { type: "text/csv" }));
}
