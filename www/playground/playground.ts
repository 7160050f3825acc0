import { Task, TaskStatus } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { createRef, ref } from "lit/directives/ref.js";
import { type GameStore, pause } from "../store/game";
import { subStore } from "../store/store";
import * as wording from "../wording/playground";
import { masthead } from "./masthead";
import { Panel } from "./panel";
import { hasReplay } from "./state/bot";
import { type Tab, tabOf, updateShownGame } from "./state/page";
import "./level-bar";
import "./turns";

/** The tabs that load on demand. */
const MODULES: Partial<Record<Tab, () => Promise<unknown>>> = {
  compare: () => import("./compare/index"),
  bot: () => import("./bot/index"),
  log: () => import("./bot/index"),
};

/** The full page. */
class Playground extends Panel {
  readonly #board = createRef();
  readonly #loading = new Task(this, {
    args: () => [this.page.tab] as const,
    task: async ([tab]) => MODULES[tab]?.(),
  });
  #gameStore: GameStore | undefined;
  readonly #sharing = new Task(this, async () => {
    this.store.dispatch(updateShownGame, pause);
    (await import("./share/dialog")).share(this.store.state);
  });

  protected override render(): TemplateResult {
    const { tab, linkError } = this.page;
    const failed = [this.#loading, this.#sharing].find(({ status }) => status === TaskStatus.ERROR);
    const alert = linkError ?? (failed && wording.partFailed(failed.error));
    return html`
      ${masthead(this.store, () => this.#sharing.run())}
      <main class="stack ${tab} ${tab === "log" && !hasReplay(this.page) ? "empty" : ""}" @reveal-board=${() => this.#board.value?.scrollIntoView({ block: "nearest" })}>
        ${alert ? html`<p class="notice warning" role="alert">${alert} ${linkError && wording.chooseATab}</p>` : nothing}
        ${linkError ? nothing : this.#tab()}
      </main>
      <footer class="soft">${wording.footer}</footer>`;
  }

  #tab(): TemplateResult {
    const { page, store } = this;
    const { tab, theme, layers } = page;
    this.#gameStore ??= subStore(store, (state) => tabOf(state).game, updateShownGame);
    return html`
      ${tab === "log" ? nothing : html`<knight-level-bar .store=${store}></knight-level-bar>`}
      ${cache(tab === "bot" || tab === "log" ? html`<knight-bot .store=${store}></knight-bot>` : nothing)}
      ${
        tab === "compare"
          ? html`<knight-compare .store=${store}></knight-compare>`
          : html`<knight-search ${ref(this.#board)} .store=${this.#gameStore} ?editable=${tab === "watch"}
              theme=${theme} layers=${layers.join(" ") || "none"}></knight-search>
            <knight-turns class="card" .store=${store}></knight-turns>`
      }`;
  }
}

customElements.define("knight-playground", Playground);
