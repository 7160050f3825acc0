import { html, render, type TemplateResult } from "lit";
import type { KnightSearch, KnightStepDetail } from "../element/index";

/** A bar for each jump of its figure's game, as tall as the share of the windows that it left. */
export class JumpChart extends HTMLElement {
  /** An element tells only of the step on show, so this unseen one goes through them all. */
  readonly #scout = document.createElement("knight-search");
  #steps: KnightStepDetail[] = [];
  #game = "";
  #shown = 0;

  connectedCallback(): void {
    const board = this.closest("figure")?.querySelector("knight-search");
    board?.addEventListener("knight-step", ({ detail }) => this.#follow(board, detail.step));
    this.#scout.addEventListener("knight-step", ({ detail }) => {
      this.#steps[detail.step] = detail;
      this.#draw();
    });
  }

  async #follow(board: KnightSearch, step: number): Promise<void> {
    this.#shown = step;
    this.#draw();
    await this.#scout.ready;
    const game = board.link.replace(/&step=\d+/, "");
    if (game === this.#game) return;
    [this.#game, this.#steps, this.#scout.link] = [game, [], game];
    for (let each = 0; each <= board.jumps.length; each++) this.#scout.step = each;
  }

  #draw(): void {
    const bars = this.#steps.flatMap(({ step, hint, windows }) => {
      const before = this.#steps[step - 1];
      // The winning jump gets no hint.
      return before ? [{ step, hint, percent: Math.round((100 * windows) / before.windows) }] : [];
    });
    const bar = ({ step, hint, percent }: (typeof bars)[number]): TemplateResult =>
      html`<i class="${hint?.toLowerCase() ?? "last"} ${step > this.#shown ? "ahead" : ""}"
        title="Jump ${step}${hint ? ` left ${percent}%` : ""}" style="--kept: ${percent}%"></i>`;
    const shares = bars.filter(({ hint }) => hint).map(({ percent }) => `${percent}%`);
    render(
      html`<p><b>${bars.length} ${bars.length === 1 ? "jump" : "jumps"}</b> Lights still on after each one</p>
        <div role="img" aria-label=${shares.join(", ") || "None yet"}>${bars.map(bar)}</div>`,
      this,
    );
  }
}
