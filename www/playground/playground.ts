import { Task, TaskStatus } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { classMap } from "lit/directives/class-map.js";
import { createRef, ref } from "lit/directives/ref.js";
import type { KnightSearch } from "../element/index";
import { type GameStore, pause } from "../store/game";
import { subStore } from "../store/store";
import { explain } from "../wording/engine";
import * as wording from "../wording/playground";
import { button } from "./controls";
import { ladderList } from "./ladder";
import { masthead, tabs } from "./masthead";
import { mission } from "./mission";
import { Panel } from "./panel";
import { loaded } from "./part";
import { result } from "./result";
import { hasReplay } from "./state/bot";
import { type Tab, tabOf, updateShownGame } from "./state/page";
import { hasResult, isInChallenge, leaveChallenge } from "./state/play";
import "./level-bar";
import "./turns";

/** The tabs that load on demand. */
const MODULES: Partial<Record<Tab, () => Promise<unknown>>> = {
  compare: () => loaded(import("./compare/index")),
  bot: () => loaded(import("./bot/index")),
  log: () => loaded(import("./bot/index")),
};

/** The full page. */
class Playground extends Panel {
  readonly #board = createRef<KnightSearch>();
  readonly #loading = new Task(this, {
    args: () => [this.page.tab] as const,
    task: async ([tab]) => MODULES[tab]?.(),
  });
  #gameStore: GameStore | undefined;
  readonly #sharing = new Task(this, async () => {
    this.store.dispatch(updateShownGame, pause);
    (await loaded(import("./share/dialog"))).share(this.store.state);
  });

  protected override render(): TemplateResult {
    const { page, store } = this;
    const { tab, linkError } = page;
    const failed = [this.#loading, this.#sharing].find(({ status }) => status === TaskStatus.ERROR);
    const alert = linkError ?? (failed && explain(failed.error));
    const isChallenge = isInChallenge(page);
    const empty = tab === "log" && !hasReplay(page);
    const leave = (): void => {
      store.dispatch(leaveChallenge);
      this.#focusBoard();
    };
    return html`
      ${masthead(store, () => this.#sharing.run(), isChallenge)}
      <main class="stack ${classMap({ [tab]: true, empty, challenge: isChallenge, over: !linkError && hasResult(page) })}"
        @reveal-board=${() => this.#revealBoard()}>
        ${alert ? html`<p class="notice warning" role="alert">${alert} ${linkError && wording.chooseATab}</p>` : nothing}
        ${linkError ? nothing : this.#tab(isChallenge)}
      </main>
      <footer class="soft">
        ${isChallenge ? html`<div class="bar" @click=${() => scrollTo(0, 0)}>${button(wording.leaveChallenge, leave)}${tabs(store)}</div>` : nothing}
        ${wording.footer}
      </footer>`;
  }

  #tab(isChallenge: boolean): TemplateResult {
    const { page, store } = this;
    const { tab, theme, layers } = page;
    this.#gameStore ??= subStore(store, (state) => tabOf(state).game, updateShownGame);
    const openShare = (): void => void this.#sharing.run();
    const focusBoard = (): void => this.#focusBoard();
    return html`
      ${tab === "log" || isChallenge ? nothing : html`<knight-level-bar .store=${store}></knight-level-bar>`}
      ${cache(tab === "bot" || tab === "log" ? html`<knight-bot .store=${store}></knight-bot>` : nothing)}
      ${
        tab === "compare"
          ? html`<knight-compare .store=${store}></knight-compare>`
          : html`<div class="stage">
              ${hasResult(page) ? result(store, { openShare, focusBoard }) : mission(store)}
              <knight-search ${ref(this.#board)} .store=${this.#gameStore} ?editable=${tab === "watch"}
                theme=${theme} layers=${layers.join(" ") || "none"}></knight-search>
            </div>
            ${tab === "play" && !isChallenge ? ladderList(store, () => scrollTo(0, 0)) : nothing}
            ${isChallenge ? nothing : html`<knight-turns class="card" .store=${store}></knight-turns>`}`
      }`;
  }

  #focusBoard(): void {
    this.#board.value?.board.canvas.focus({ preventScroll: true });
  }

  #revealBoard(): void {
    this.#board.value?.scrollIntoView({ block: "nearest" });
  }
}

customElements.define("knight-playground", Playground);
