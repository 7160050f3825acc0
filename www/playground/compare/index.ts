import { Task, TaskStatus } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { transport } from "../../controls/transport";
import { gameOf, strategies, viewOf } from "../../engine/core";
import { type GameStore, lastStep, shownStep } from "../../store/game";
import { subStore } from "../../store/store";
import * as wording from "../../wording/compare";
import { explain } from "../../wording/engine";
import { servedTrouble } from "../bot/served";
import { type Choice, menu } from "../controls";
import { Panel } from "../panel";
import * as compare from "../state/compare";
import type { Side } from "../state/page";
import "./heat-map";
import "./ranking";
import "../../controls/transport.css";
import "./compare.css";

/** Two strategies on one level, the first against every bomb, and all of them ranked. */
class Compare extends Panel {
  readonly #duel = createRef();
  readonly #stores: Partial<Record<Side, GameStore>> = {};
  readonly #botGame = new Task(this, {
    args: () => [this.page.botSide && compare.entryKey(compare.botEntry(this.page))] as const,
    task: async ([key]) => {
      const { page } = this;
      if (!key || compare.botVerdict(page)) return;
      const entry = compare.botEntry(page);
      const verdict = await (await import("./bot")).botPlayer(page).play(entry.level);
      this.store.dispatch(compare.setBotGame, { ...entry, verdict });
    },
  });

  protected override render(): TemplateResult {
    const { store } = this;
    const longer = subStore(store, compare.longerGame, compare.updateBoth);
    const reveal = (): void => this.#duel.value?.scrollIntoView({ block: "nearest" });
    const duel = html`<div class="card duel" ${ref(this.#duel)}>
      ${this.#side("first")} ${this.#side("second")}
      ${transport(longer, shownStep(longer.state), lastStep(longer.state))}
    </div>`;
    const heatMap = html`<knight-heat-map class="card stack" role="region" aria-label=${wording.heatMap.name} .store=${store}></knight-heat-map>`;
    return html`<section class="stack" aria-label=${wording.name} @reveal-board=${reveal}>
      ${this.#trouble()} ${this.page.isHeatMapFirst ? [heatMap, duel] : [duel, heatMap]}
      <knight-ranking class="card" .store=${store}></knight-ranking>
    </section>`;
  }

  /** Each board keeps its transport, hidden by the style sheet, so that a tap does not start it playing. */
  #side(side: Side): TemplateResult {
    const { page, store } = this;
    const game = compare.gameOn(page, side);
    const { variant, strategy, ending, outcome } = viewOf(game.words);
    const isOver = shownStep(game) === lastStep(game);
    const choices = strategies(variant).map(({ name }): Choice => [name, name]);
    const choose = (player: string): void => store.dispatch(compare.choosePlayer, side, player);
    const end = side === page.botSide ? this.#botEnding() : ending;
    const tone = outcome === "won" ? "won" : end === wording.botIsPlaying ? "soft" : "lost";
    this.#stores[side] ??= subStore(
      store,
      (state) => compare.gameOn(state, side),
      compare.updateBoth,
    );
    return html`<div class="side" role="group" aria-label=${wording.sides[side]}>
      ${menu(wording.sides[side], [...choices, [compare.BOT, wording.yourBot]], compare.playerOn(page, side), choose)}
      <p aria-live="polite" aria-atomic="true" class=${isOver ? tone : ""}>
        <span class="unseen">${strategy ?? wording.yourBot}:</span> ${isOver ? end : gameOf(game.words).sentence(shownStep(game))}</p>
      <knight-search .store=${this.#stores[side]} controls="zoom transport" theme=${page.theme}
        layers=${page.layers.join(" ") || "none"}></knight-search>
    </div>`;
  }

  #trouble(): TemplateResult | typeof nothing {
    const { botSide, code } = this.page;
    return botSide && code.served ? servedTrouble(code.served, wording.oldResults) : nothing;
  }

  #botEnding(): string {
    const { status, error } = this.#botGame;
    if (status === TaskStatus.ERROR) return explain(error);
    return compare.botVerdict(this.page)?.message ?? wording.botIsPlaying;
  }
}

customElements.define("knight-compare", Compare);
