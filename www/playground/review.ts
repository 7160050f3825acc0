import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from "lit";
import type { BetterJump, Remark, ReviewView } from "#wasm/analysis";
import type { Session } from "../element/session";
import { explain, type GameView } from "../engine/game";
import { type ShowGame, showGame } from "../site/tool";
import { BoardWatch } from "./board-watch";

/** The review of the game on the board. The worker is not loaded for the game that a page opens on. */
export class Review implements ReactiveController {
  readonly #watch: BoardWatch;
  #opening: GameView | undefined;
  #isAsked = false;
  #isWaiting = false;
  /** A string says why there is no review. */
  #last: { game: GameView; result: ReviewView | string } | undefined;
  /** While the better jump is on show: its game, and the way back to the one reviewed. */
  #detour: { game: GameView | undefined; back: ShowGame } | undefined;

  constructor(readonly host: ReactiveElement & Pick<ShowGame, "notes">) {
    this.#watch = new BoardWatch(host);
    host.addController(this);
  }

  hostUpdate(): void {
    const session = this.#session;
    this.#opening ??= session?.view;
    if (session && this.#isWanted && this.#last?.game !== session.view) this.#fetch(session);
  }

  /** The remarks on the jump that led to a step. */
  remarks(step: number): readonly Remark[] {
    const result = this.#result;
    return (typeof result === "object" && result.remarks[step]) || [];
  }

  render(seek: (step: number) => void): TemplateResult {
    const result = this.#result;
    const [label, act] = this.#action() ?? [];
    const stall = typeof result === "object" && result.stall;
    return html`${
      stall
        ? html`<div class="stall">${remark(stall.remark)}
            <button type="button" class="button" @click=${() => seek(stall.step)}>Go to jump ${stall.step}</button>
          </div>`
        : nothing
    }
    <section class="review ${this.#isWanted ? "open" : ""}" aria-label="Review" tabindex="-1">
      <div role="status">
        ${this.#isBarred ? html`<p class="soft">With the aids off, the review waits for the end of the game.</p>` : nothing}
        ${typeof result === "string" ? html`<p class="lost">${result}</p>` : result && findings(result)}
      </div>
      ${this.#isWanted && !result ? html`<p class="soft">Reviewing…</p>` : nothing}
      ${act ? html`<button type="button" class="button" @click=${(event: Event) => this.#press(event, act)}>${label}</button>` : nothing}
    </section>`;
  }

  get #session(): Session | undefined {
    return this.#watch.board?.session;
  }

  get #isBarred(): boolean {
    const game = this.#session?.view;
    return game?.mode === "play" && !game.outcome && !!this.#watch.board?.hasAttribute("no-aids");
  }

  /** Someone in the middle of a game gets no review unless they have asked for one. */
  get #isWanted(): boolean {
    const game = this.#session?.view;
    if (!game || this.#isBarred) return false;
    return this.#isAsked || (game !== this.#opening && (game.mode === "watch" || !!game.outcome));
  }

  get #result(): ReviewView | string | undefined {
    return this.#isWanted && this.#last?.game === this.#session?.view
      ? this.#last?.result
      : undefined;
  }

  #action(): [string, () => void] | undefined {
    const [result, detour] = [this.#result, this.#detour];
    if (detour && detour.game === this.#session?.view)
      return ["Back to the game reviewed", () => showGame(this.host, detour.back)];
    if (typeof result === "string") return ["Try again", () => this.#ask()];
    const better = result?.better;
    if (better) return [`Show the jump to ${better.to.x},${better.to.y}`, () => this.#try(better)];
    return this.#isWanted || this.#isBarred ? undefined : ["Review this game", () => this.#ask()];
  }

  /** The button may be gone afterwards, so the focus goes to the review. */
  #press({ target }: Event, act: () => void): void {
    (target as Element).closest("section")?.focus({ preventScroll: true });
    act();
  }

  #ask(): void {
    [this.#isAsked, this.#last] = [true, undefined];
    this.host.requestUpdate();
  }

  /** The visitor's own game stays, and is aimed for them. Any other makes way for `best`'s. */
  #try({ step, to, words }: BetterJump): void {
    const [{ board }, session] = [this.#watch, this.#session];
    if (!board || !session) return;
    if (words) {
      const back = { words: session.words("resume"), notes: this.host.notes };
      showGame(this.host, { words });
      this.#detour = { game: this.#session?.view, back };
    } else {
      board.pause();
      session.goTo(step);
      session.aim(to);
    }
    board.scrollIntoView({ block: "nearest" });
  }

  /** One at a time: dragging the bomb makes games faster than they can be reviewed. */
  async #fetch(session: Session): Promise<void> {
    if (this.#isWaiting) return;
    const [game, words] = [session.view, session.words("resume")];
    this.#isWaiting = true;
    try {
      const { connect } = await import("../analysis/connect");
      this.#last = { game, result: await (await connect()).review(words) };
    } catch (error) {
      this.#last = { game, result: explain(error) };
    }
    this.#isWaiting = false;
    this.host.requestUpdate();
  }
}

export function remark({ tone, text }: Remark): TemplateResult {
  return html`<p class="remark ${tone}">${text}</p>`;
}

function findings({ verdict, tally, standing, isUnwinnable }: ReviewView): TemplateResult {
  return isUnwinnable
    ? html`${remark({ tone: "doubtful", text: standing })}<p class="soft">${verdict.text} ${tally}</p>`
    : html`${remark(verdict)}<p class="soft">${tally} ${standing}</p>`;
}
