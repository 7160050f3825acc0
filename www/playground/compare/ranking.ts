import type { Remote } from "comlink";
import { html, nothing, type TemplateResult } from "lit";
import type { Analyst } from "../../analysis/worker";
import type { Measure, RankingRow, RankingView, Words } from "../../engine/analysis";
import { viewOf } from "../../engine/core";
import { ranking as wording, yourBot } from "../../wording/compare";
import { BOT, gameOn, replayBomb, sweptLevel } from "../state/compare";
import { SweepPanel } from "./sweep-panel";

const ORDERS = { worst: "ascending", mean: "ascending", won: "descending" };

/** Every strategy against the building's bombs. The core ranks them by each measure. */
class Ranking extends SweepPanel<RankingView> {
  static override properties = { measure: { state: true } };

  declare measure: Measure | undefined;

  protected override get words(): Words {
    return { ...sweptLevel(this.page), strategy: undefined };
  }

  protected override get hasBot(): boolean {
    return this.page.botSide !== undefined;
  }

  protected override advance(
    analyst: Remote<Analyst>,
    words: Words,
    bot?: Uint32Array,
  ): Promise<RankingView> {
    return analyst.ranking(words, bot);
  }

  protected override render(): TemplateResult {
    const { view } = this;
    return html`<h2>${wording.title(viewOf(gameOn(this.page, "first").words))}</h2>
      ${this.status(wording.playing, view && wording.summary(view))} ${view && this.#table(view)}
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
      return html`<tr>${name}<td colspan="3" class="soft">${claim ?? (this.isRunning ? "…" : wording.notPlayed)}</td></tr>`;
    }
    const { worstBomb, mean, lost, shareWon } = figures;
    const watch = (): void => {
      if (worstBomb) this.store.dispatch(replayBomb, worstBomb, strategy ?? BOT);
      this.revealBoard();
    };
    return html`<tr>${name}
      <td><button type="button" class="plain jumps" aria-label=${wording.watchWorst(figures, strategy ?? yourBot)}
        @click=${watch}>${wording.worstCase(figures)}</button> <span class="claim">${claim}</span></td>
      <td>${mean?.toFixed(2) ?? "–"}</td>
      <td class=${lost ? "lost" : ""}>${shareWon}</td>
    </tr>`;
  }
}

customElements.define("knight-ranking", Ranking);
