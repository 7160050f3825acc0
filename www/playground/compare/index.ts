import { html, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { transport } from "../../element/transport";
import { gameOf, strategies, viewOf } from "../../engine/core";
import { type GameState, type GameStore, lastStep, shownStep } from "../../store/game";
import { subStore } from "../../store/store";
import * as wording from "../../wording/compare";
import { type Choice, menu } from "../controls";
import { Panel, seed } from "../panel";
import { chooseRival, firstGame, longerGame, rivalGame, updateBoth } from "../state/compare";
import { changeLevel } from "../state/level";
import { type PageState, tabOf } from "../state/page";
import "./heat-map";
import "./ranking";
import "../../element/controls.css";
import "./compare.css";

/** Two strategies on one level, the first against every bomb, and all of them ranked. */
class Compare extends Panel {
  readonly #duel = createRef();
  readonly #stores = new Map<(page: PageState) => GameState, GameStore>();

  protected override render(): TemplateResult {
    const { store } = this;
    const longer = this.#storeOf(longerGame);
    const reveal = (): void => this.#duel.value?.scrollIntoView({ block: "nearest" });
    const duel = html`<div class="card duel" ${ref(this.#duel)}>
      ${this.#side(firstGame, wording.first, (strategy) => store.dispatch(changeLevel, { strategy }, seed()))}
      ${this.#side(rivalGame, wording.second, (strategy) => store.dispatch(chooseRival, strategy))}
      ${transport(longer, shownStep(longer.state), lastStep(longer.state))}
    </div>`;
    const heatMap = html`<knight-heat-map class="card stack" role="region" aria-label=${wording.heatMap.name} .store=${store}></knight-heat-map>`;
    return html`<section class="stack" aria-label=${wording.name} @reveal-board=${reveal}>
      ${tabOf(this.page, "compare").part === "heat-map" ? [heatMap, duel] : [duel, heatMap]}
      <knight-ranking class="card" .store=${store}></knight-ranking>
    </section>`;
  }

  #storeOf(game: (page: PageState) => GameState): GameStore {
    const store = this.#stores.get(game) ?? subStore(this.store, game, updateBoth);
    this.#stores.set(game, store);
    return store;
  }

  /** The style sheet hides each board's own transport. Without one, a tap would play and pause. */
  #side(
    gameIn: (page: PageState) => GameState,
    label: string,
    choose: (name: string) => void,
  ): TemplateResult {
    const game = gameIn(this.page);
    const { variant, strategy, ending, outcome } = viewOf(game.words);
    const isOver = shownStep(game) === lastStep(game);
    const choices = strategies(variant).map(({ name }): Choice => [name, name]);
    return html`<div class="side" role="group" aria-label=${label}>
      ${menu(label, choices, strategy ?? "", choose)}
      <p aria-live="polite" aria-atomic="true" class=${isOver ? (outcome === "won" ? "won" : "lost") : ""}>
        <span class="unseen">${strategy}:</span> ${isOver ? ending : gameOf(game.words).sentence(shownStep(game))}</p>
      <knight-search .store=${this.#storeOf(gameIn)} controls="zoom transport" theme=${this.page.theme}
        layers=${this.page.layers.join(" ") || "none"}></knight-search>
    </div>`;
  }
}

customElements.define("knight-compare", Compare);
