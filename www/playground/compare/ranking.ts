import { html, nothing, type TemplateResult } from "lit";
import { viewOf } from "../../element/engine/core";
import { say, t, translator } from "../../site/i18n";
import type { Measure, RankingRow, RankingView } from "../analysis/engine";
import { Panel } from "../panel";
import { rankingJob, replayBomb } from "../state/compare";
import { tabOf } from "../state/page";
import { resultOf } from "../state/results";
import { sweepStatus } from "./status";

const TWO_DECIMALS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
const ORDERS = { worst: "ascending", mean: "ascending", won: "descending" };

/** Every strategy against the building's bombs. The core ranks them by each measure. */
class Ranking extends Panel {
  static override properties = { measure: { state: true } };

  declare measure: Measure | undefined;

  protected override render(): TemplateResult {
    const view = resultOf(this.page, rankingJob).value;
    const { width, height, turns } = viewOf(tabOf(this.page, "compare").game);
    return html`<h2>${t("ranking-title", { size: `${width}×${height}`, turns })}</h2>
      ${sweepStatus(this.store, rankingJob, false, view?.summary)} ${view && this.#table(view)}
      ${view?.by.won.some(({ figures }) => figures?.lost) ? html`<p class="soft small">${t("ranking-lost-games")}</p>` : nothing}`;
  }

  #table({ floor, isFloorExact, by }: RankingView): TemplateResult {
    const chosen = this.measure ?? "worst";
    const heading = (measure: Measure): TemplateResult =>
      html`<th scope="col" aria-sort=${measure === chosen ? ORDERS[measure] : nothing}>
        <button type="button" title=${t("ranking-sort")} @click=${() => (this.measure = measure)}>${t("ranking-measure", { measure })}</button></th>`;
    return html`<table>
      <thead><tr><th scope="col">${t("field", { field: "strategy" })}</th>${(Object.keys(ORDERS) as Measure[]).map(heading)}</tr></thead>
      <tbody>
        <tr class="lower-bound">
          <th scope="row"><span class="place"></span>${t("ranking-bound")}</th>
          <td colspan="3"><b class="jumps">${floor}</b> <span class="claim">${isFloorExact ? t("ranking-bound-exact") : t("ranking-bound-proven")}</span></td>
        </tr>
        ${by[chosen].map((row) => this.#row(row))}
      </tbody>
    </table>`;
  }

  #row({ place, strategy, figures, claim }: RankingRow): TemplateResult {
    const player = strategy ?? t("compare-your-bot");
    const name = html`<th scope="row"><span class="place">${place}</span>${player}
      ${figures?.isSampled ? html`<span class="claim">${t("ranking-sample", { bombs: figures.bombs })}</span>` : nothing}</th>`;
    if (!figures) {
      const { isStopped, error } = resultOf(this.page, rankingJob);
      return html`<tr>${name}<td colspan="3" class="soft">${claim ? say(claim) : isStopped || error ? t("ranking-not-played") : "…"}</td></tr>`;
    }
    const { worstBomb, mean, lost, shareWon } = figures;
    const watch = (): void => {
      if (worstBomb) this.store.dispatch(replayBomb, worstBomb, strategy ?? undefined);
      this.revealBoard();
    };
    return html`<tr>${name}
      <td><button type="button" class="plain jumps" aria-label=${t("ranking-watch-worst", { worst: figures.worstCase, player })}
        @click=${watch}>${say(figures.worstCase)}</button> <span class="claim">${say(claim ?? [])}</span></td>
      <td>${mean === null ? "–" : translator().number(mean, TWO_DECIMALS)}</td>
      <td class=${lost ? "lost" : ""}>${say(shareWon)}</td>
    </tr>`;
  }
}

customElements.define("knight-ranking", Ranking);
