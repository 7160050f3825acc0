import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Measure, RankingView } from "#wasm/analysis";
import { Job } from "../../analysis/job";
import type { KnightSearch } from "../../element/knight-search";
import { Player } from "../../element/player";
import { transport } from "../../element/transport";
import { strategies } from "../../engine/game";
import { Tool } from "../../site/tool";
import { BoardWatch } from "../board-watch";
import { Pair } from "./pair";
import { rankingTable } from "./table";
import "../../element/controls.css";
import "./compare.css";

/** Whom a strategy meets until the visitor chooses: the first of these that is not itself. */
const RIVALS = ["best", "gangrene", "kennedy"];

/** Two strategies on one level, and all of them ranked on its building. */
export default class Compare extends Tool {
  readonly #job = new Job<RankingView>(this, (analyst, words) => analyst.ranking(words));
  readonly #watch = new BoardWatch(this);
  readonly #pair = new Pair(() => this.requestUpdate());
  readonly #player = new Player(
    () => this.#pair,
    () => ({ loop: false, range: [0, Infinity], speed: this.#speed }),
    () => this.requestUpdate(),
  );
  #speed = 1;
  /** The left board has the playground's strategy, and the right one this. */
  #rival: string | undefined;
  #measure: Measure = "worst";

  override connectedCallback(): void {
    super.connectedCallback();
    this.#player.isSeen = true;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#player.isSeen = false;
  }

  get #offered(): string[] {
    return strategies(this.game.view.variant).map(({ name }) => name);
  }

  protected override willUpdate(): void {
    const { level, view } = this.game;
    const { bomb, strategy = "best", ...building } = level;
    const rivals = [this.#rival, ...RIVALS.filter((name) => name !== strategy)];
    const rival = rivals.find((name) => name && this.#offered.includes(name)) ?? "best";
    this.#job.follow(building);
    const isNew = this.#pair.show([
      { ...level, strategy },
      { ...level, strategy: rival },
    ]);
    if (isNew && view.problems.length === 0) this.#player.play();
  }

  protected override render(): TemplateResult {
    const { view, level } = this.game;
    const [left, right] = this.#pair.boards;
    const ranking = this.#job.view;
    for (const name of ["theme", "layers"])
      this.#pair.set(name, this.#watch.board?.getAttribute(name) ?? "");
    this.#pair.set("speed", String(this.#speed));

    return html`
      ${view.problems.map(({ word, message }) => html`<p class="lost problem" role="alert">${word}: ${message}</p>`)}
      <div class="card duel" @keydown=${{ handleEvent: (event: KeyboardEvent) => this.#press(event), capture: true }}>
        <div class="sides">
          ${this.#side(left, "First strategy", (strategy) => this.show({ ...level, strategy }))}
          ${this.#side(right, "Second strategy", (strategy) => {
            this.#rival = strategy;
            this.requestUpdate();
          })}
        </div>
        ${transport(this.#player, (speed) => {
          this.#speed = Number(speed);
          this.requestUpdate();
        })}
      </div>
      <div class="card ranking">
        <h2>Every strategy on ${view.width}×${view.height}, with ${view.turns} ${view.turns === 1 ? "turn" : "turns"}</h2>
        ${this.#job.status("Playing the bombs", ranking && `${ranking.standing} ${coverage(ranking)}`)}
        ${ranking ? this.#table(ranking) : nothing}
      </div>`;
  }

  #side(board: KnightSearch, label: string, choose: (name: string) => void): TemplateResult {
    const { session } = board;
    const strategy = session?.view.strategy;
    const ending = session?.isOver ? session.view.ending : null;
    return html`<div class="side" role="group" aria-label=${label}>
      <select class="input" aria-label=${label} @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
        ${this.#offered.map((name) => html`<option value=${name} .selected=${live(name === strategy)}>${name}</option>`)}
      </select>
      ${board}
      <p aria-live="polite" aria-atomic="true"><span class="unseen">${strategy}:</span>
        <span class=${ending ? (session?.view.outcome === "won" ? "won" : "lost") : ""}>${ending ?? session?.sentence()}</span></p>
    </div>`;
  }

  #table(ranking: RankingView): TemplateResult {
    return rankingTable({
      ranking,
      measure: this.#measure,
      isRunning: this.#job.isRunning,
      rankBy: (measure) => {
        this.#measure = measure;
        this.requestUpdate();
      },
      showWorst: (strategy, { x, y }) => {
        this.show({ ...this.game.level, strategy, bomb: `${x},${y}` });
        this.querySelector(".duel")?.scrollIntoView({ block: "nearest" });
        this.#player.play();
      },
    });
  }

  /** The keys that would step one board step both. */
  #press(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const isOnBoard = event.composedPath()[0] instanceof HTMLCanvasElement;
    if (!isOnBoard || ctrlKey || metaKey || altKey || (shiftKey && key.startsWith("Arrow"))) return;
    const { step } = this.#pair;
    const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: Infinity }[key];
    if (to !== undefined) this.#player.seek(to);
    else if (key === " ") this.#player.toggle();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

function coverage({ by, isFinished }: RankingView): string {
  if (!isFinished) return "";
  return by.worst.some(({ figures }) => figures?.isSampled)
    ? "A sample is spread evenly, walls and corners included."
    : "Every bomb was played.";
}

customElements.define("knight-compare", Compare);
