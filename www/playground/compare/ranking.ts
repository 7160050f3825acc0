import { html, nothing, type TemplateResult } from "lit";
import { viewOf } from "../../element/engine/core";
import type { Measure, RankingRow, RankingView } from "../analysis/engine";
import { Panel } from "../panel";
import { rankingJob, replayBomb } from "../state/compare";
import { tabOf } from "../state/page";
import { resultOf } from "../state/results";
import { ranking as wording, yourBot } from "../wording/compare";
import { sweepStatus } from "./status";

const ORDERS = { worst: "ascending", mean: "ascending", won: "descending" };

/** Every strategy against the building's bombs. The core ranks them by each measure. */
class Ranking extends Panel {
  static override properties = { measure: { state: true } };

  declare measure: Measure | undefined;

  protected override render(): TemplateResult {
    const view = resultOf(this.page, rankingJob).value;
    return html`<h2>${wording.title(viewOf(tabOf(this.page, "compare").game))}</h2>
      ${sweepStatus(this.store, rankingJob, wording.playing, view?.summary)} ${view && this.#table(view)}
      ${view?.by.won.some(({ figures }) => figures?.lost) ? html`<p class="soft small">${wording.lostGames}</p>` : nothing}`;
  }

  #table({ floor, isFloorExact, by }: RankingView): TemplateResult {
    const chosen = this.measure ?? "worst";
    const heading = (measure: Measure): TemplateResult =>
      html`<th scope="col" aria-sort=${measure === chosen ? ORDERS[measure] : nothing}>
        <button type="button" title=${wording.rankBy} @click=${() => (this.measure = measure)}>${wording[measure]}</button></th>`;
    return html`<table>
      <thead><tr><th scope="col">${wording.strategy}</th>${(Object.keys(ORDERS) as Measure[]).map(heading)}</tr></thead>
      <tbody>
        <tr class="floor">
          <th scope="row"><span class="place"></span>${wording.floor}</th>
          <td colspan="3"><b class="jumps">${floor}</b> <span class="claim">${isFloorExact ? wording.exactFloor : wording.provenFloor}</span></td>
        </tr>
        ${by[chosen].map((row) => this.#row(row))}
      </tbody>
    </table>`;
  }

  #row({ place, strategy, figures, claim }: RankingRow): TemplateResult {
    const name = html`<th scope="row"><span class="place">${place}</span>${strategy ?? yourBot}
      ${figures?.isSampled ? html`<span class="claim">${wording.sample(figures.bombs)}</span>` : nothing}</th>`;
    if (!figures) {
      const { isStopped, error } = resultOf(this.page, rankingJob);
      return html`<tr>${name}<td colspan="3" class="soft">${claim ?? (isStopped || error ? wording.notPlayed : "…")}</td></tr>`;
    }
    const { worstBomb, mean, lost, shareWon } = figures;
    const watch = (): void => {
      if (worstBomb) this.store.dispatch(replayBomb, worstBomb, strategy ?? undefined);
      this.revealBoard();
    };
    return html`<tr>${name}
      <td><button type="button" class="plain jumps" aria-label=${wording.watchWorst(figures, strategy ?? yourBot)}
        @click=${watch}>${figures.worstCase}</button> <span class="claim">${claim}</span></td>
      <td>${mean?.toFixed(2) ?? "–"}</td>
      <td class=${lost ? "lost" : ""}>${shareWon}</td>
    </tr>`;
  }
}

customElements.define("knight-ranking", Ranking);
