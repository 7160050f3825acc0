import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { transport } from "../../element/controls/transport";
import { strategies, viewOf } from "../../element/engine/core";
import { type GameState, type GameStore, lastStep, shownStep } from "../../element/store/game";
import { subStore } from "../../element/store/store";
import { say, t, translator } from "../../site/i18n";
import { type Choice, menu } from "../controls";
import { Panel } from "../panel";
import * as compare from "../state/compare";
import type { PageState, Side } from "../state/page";
import { resultOf } from "../state/results";
import { servedError } from "../your-bot/served";
import "../analysis/messages";
import "./heat-map";
import "./ranking";
import "../../element/controls/transport.css";
import "./compare.css";

export { followJobs } from "./jobs";

/** Two strategies on one level, the first against every bomb, and all of them ranked. */
class Compare extends Panel {
  readonly #duel = createRef();
  readonly #stores: Partial<Record<Side, GameStore>> = {};

  protected override render(): TemplateResult {
    const { store } = this;
    const longer = subStore(store, compare.longerState, compare.updateBoth);
    const reveal = (): void => this.#duel.value?.scrollIntoView({ block: "nearest" });
    const duel = html`<div class="card duel" ${ref(this.#duel)}>
      ${this.#side("first")} ${this.#side("second")}
      ${transport(longer, translator())}
    </div>`;
    const heatMap = html`<knight-heat-map class="card stack" role="region" aria-label=${t("heat-map")} .store=${store}></knight-heat-map>`;
    return html`<section class="stack" aria-label=${t("compare")} @reveal-board=${reveal}>
      ${this.#trouble()} ${this.page.isHeatMapFirst ? [heatMap, duel] : [duel, heatMap]}
      <knight-ranking class="card" .store=${store}></knight-ranking>
    </section>`;
  }

  /** Each board keeps its transport, hidden by the style sheet, so that a tap does not start it playing. */
  #side(side: Side): TemplateResult {
    const { page, store } = this;
    const state = compare.stateOn(page, side);
    const { variant, ending, outcome } = viewOf(state.game);
    const words = translator().for(viewOf(state.game));
    const isOver = shownStep(state) === lastStep(state);
    const choices = strategies(variant).map(
      (strategy): Choice => [strategy, t("strategy-option", { strategy })],
    );
    const choose = (player: string): void => store.dispatch(compare.choosePlayer, side, player);
    const player = compare.playerOn(page, side);
    choices.push([compare.BOT, t("compare-your-bot")]);
    if (player === compare.SENT_BOT) choices.push([player, t("compare-sent-bot")]);
    const end = side === page.botSide ? this.#botEnding() : words.say(ending);
    const tone = outcome === "won" ? "won" : end === undefined ? "soft" : "lost";
    const shownOn = (page: PageState): GameState => compare.stateOn(page, side);
    const name = {
      [compare.BOT]: t("compare-your-bot"),
      [compare.SENT_BOT]: t("compare-sent-bot"),
    }[player];
    this.#stores[side] ??= subStore(store, shownOn, compare.updateBoth);
    return html`<div class="side" role="group" aria-label=${t("compare-side", { side })}>
      ${menu(t("compare-side", { side }), choices, player, choose)}
      <p aria-live="polite" aria-atomic="true" class=${isOver ? tone : ""}>
        <span class="unseen">${name ?? player}:</span> ${isOver ? (end ?? t("compare-running")) : words.say(state.game.sentence(shownStep(state)))}</p>
      <knight-search .store=${this.#stores[side]} controls="zoom transport" theme=${page.theme}
        layers=${page.layers.join(" ") || "none"}></knight-search>
    </div>`;
  }

  #trouble(): TemplateResult | typeof nothing {
    const { botSide, code } = this.page;
    return botSide && code.served ? servedError(code.served, t("compare-old-results")) : nothing;
  }

  /** How the bot's game ended, or `undefined` while the bot is playing. */
  #botEnding(): string | undefined {
    const { value, error } = resultOf(this.page, compare.botGameJob);
    const ending = error ?? value?.verdict.message;
    return ending && say(ending);
  }
}

customElements.define("knight-compare", Compare);
