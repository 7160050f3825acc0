// Every strategy against the building's bombs. The core has ranked them by each measure.

import { html, nothing, type TemplateResult } from "lit";
import type { Measure, RankingRow, RankingView } from "#wasm/analysis";
import type { Point } from "../../engine/game";

export interface Table {
  ranking: RankingView;
  measure: Measure;
  isRunning: boolean;
  rankBy(measure: Measure): void;
  showWorst(strategy: string, bomb: Point): void;
}

const MEASURES = [
  ["worst", "Worst case", "ascending"],
  ["mean", "Mean", "ascending"],
  ["won", "Won", "descending"],
] as const;

export function rankingTable(table: Table): TemplateResult {
  const { ranking } = table;
  return html`<table>
    <thead><tr>
      <th scope="col">Strategy</th>
      ${MEASURES.map(
        ([measure, label, order]) =>
          html`<th scope="col" aria-sort=${measure === table.measure ? order : nothing}>
            <button type="button" title="Rank by this" @click=${() => table.rankBy(measure)}>${label}</button></th>`,
      )}
    </tr></thead>
    <tbody>
      <tr class="floor">
        <th scope="row"><span class="place"></span>The floor</th>
        <td colspan="3"><b class="jumps">${ranking.floor}</b>
          <span class="claim">${ranking.isFloorExact ? "the exact optimum" : "no strategy's worst case can be lower"}</span></td>
      </tr>
      ${ranking.by[table.measure].map((entry) => row(table, entry))}
    </tbody>
  </table>`;
}

function row(table: Table, { place, strategy, figures, claim }: RankingRow): TemplateResult {
  const name = html`<th scope="row"><span class="place">${place}</span>${strategy}
    ${figures?.isSampled ? html`<span class="sampled">sample of ${figures.bombs.toLocaleString("en")}</span>` : nothing}</th>`;
  if (!figures) {
    return html`<tr>${name}<td colspan="3" class="soft">${claim ?? (table.isRunning ? "…" : "not played")}</td></tr>`;
  }
  const { worst, worstBomb, mean, lost, shareWon, isSampled } = figures;
  const jumps = worst === null ? "never" : `${isSampled ? "≥" : ""}${worst}`;
  return html`<tr>${name}
    <td><button type="button" class="jumps" title="Watch this game" aria-label="${jumps}: watch the worst game of ${strategy}"
      @click=${() => worstBomb && table.showWorst(strategy, worstBomb)}>${jumps}</button>
      <span class="claim">${claim}</span></td>
    <td>${mean?.toFixed(2) ?? "–"}</td>
    <td class=${lost ? "lost" : ""}>${shareWon}</td>
  </tr>`;
}
