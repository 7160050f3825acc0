import { html, LitElement, nothing, type TemplateResult } from "lit";
import type { GameView, StepView } from "../engine/game";
import type { ShowGame } from "../site/tool";
import { chart } from "./chart";
import { Review, remark } from "./review";

/** The most jumps listed at once. A thousand rows would hold the page up. */
const PAGE = 100;

/** The chart, the list of turns and their review. Choosing a turn sends a `seek` event with its step. */
export class Turns extends LitElement {
  static override properties = {
    view: { attribute: false },
    step: { attribute: false },
    notes: { attribute: false },
  };

  declare view: GameView;
  declare step: number;
  declare notes: ShowGame["notes"];

  readonly #review = new Review(this);

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const before = PAGE * Math.floor(Math.max(this.step - 1, 0) / PAGE);
    const [first, last] = [before && before + 1, before + PAGE];
    return html`
      <div class="heading">
        <h2>Windows left</h2>
        <span class="soft">${view.steps.length - 1} of ${view.turns} turns used</span>
      </div>
      ${chart(view, this.step)}
      <div class="columns" aria-hidden="true"><span></span><span>Jump</span><span>Hint</span><span>Left</span></div>
      <ol aria-label="Turns">
        ${before ? this.#more("Earlier turns", before) : nothing}
        ${view.steps.slice(first, last + 1).map((turn, index) => this.#row(turn, first + index))}
        ${view.steps.length > last + 1 ? this.#more("Later turns", last + 1) : nothing}
      </ol>
      ${this.#review.render((step) => this.#seek(step))}
    `;
  }

  protected override updated(): void {
    // Not `scrollIntoView`, which would move the page as well as the list.
    const [list, row] = [
      this.querySelector("ol"),
      this.querySelector<HTMLElement>("li:has([aria-current='step'])"),
    ];
    if (!list || !row) return;
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
  }

  #seek(step: number): void {
    this.dispatchEvent(new CustomEvent("seek", { detail: step }));
  }

  #more(label: string, step: number): TemplateResult {
    const turnPage = async (): Promise<void> => {
      this.#seek(step);
      await new Promise(requestAnimationFrame);
      this.querySelector<HTMLElement>("[aria-current='step']")?.focus();
    };
    return html`<li class="more"><button type="button" @click=${turnPage}>${label}</button></li>`;
  }

  #row({ knight, hint, hintInWords, windows }: StepView, step: number): TemplateResult {
    const { outcome, steps } = this.view;
    const end = step === steps.length - 1 ? outcome : null;
    const [tone, words] =
      end === "won"
        ? ["won", "Found"]
        : end === "outside"
          ? ["lost", "Outside"]
          : [hint?.toLowerCase(), hintInWords ?? "…"];
    const note = this.notes?.[step];
    return html`<li class=${step > this.step ? "ahead" : ""}>
      <button type="button" aria-current=${step === this.step ? "step" : "false"}
        @click=${() => this.#seek(step)}>
        <span class="soft">${step}</span> <span>${knight.x},${knight.y}</span>
        <span class="hint ${tone}">${words}</span> <span>${windows.toLocaleString("en")}</span>
      </button>
      ${this.#review.remarks(step).map(remark)}
      ${note ? html`<pre class="note">${note}</pre>` : nothing}
    </li>`;
  }
}

customElements.define("knight-turns", Turns);
