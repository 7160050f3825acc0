import { html, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { classMap } from "lit/directives/class-map.js";
import { createRef, ref } from "lit/directives/ref.js";
import type { KnightSearch } from "../element/knight-search";
import { type GameState, type GameStore, pause } from "../element/store/game";
import { subStore } from "../element/store/store";
import { errorMessage, message, say, t } from "../site/i18n";
import { button } from "./controls";
import { loaded } from "./jobs";
import { ladderList } from "./ladder";
import { masthead, tabs } from "./masthead";
import { mission } from "./mission";
import { newPlayerButton } from "./new-player";
import { Panel } from "./panel";
import { result } from "./result";
import { accountOf } from "./state/account";
import { hasReplay } from "./state/log";
import { type PageState, tabOf, updateGame, updateTab } from "./state/page";
import { hasResult, isInChallenge, leaveChallenge, offerGame } from "./state/play";
import { type Job, resultOf } from "./state/results";
import "./level-bar";
import "./turns";

export const moduleJob: Job<PageState, "module"> = {
  name: "module",
  inputs: ({ tab }) => [tab],
  isWanted: ({ tab }) => tab === "compare" || tab === "bot" || tab === "log",
};

/** The full page. */
class Playground extends Panel {
  readonly #board = createRef<KnightSearch>();
  #gameStore: GameStore | undefined;

  protected override render(): TemplateResult {
    const { page, store } = this;
    const { tab, linkError } = page;
    const alert = linkError
      ? [linkError, message("choose-a-tab")]
      : resultOf(page, moduleJob).error;
    const isChallenge = isInChallenge(page);
    const empty = tab === "log" && !hasReplay(page);
    const leave = (): void => {
      store.dispatch(leaveChallenge);
      this.#focusBoard();
    };
    return html`
      ${masthead(store, () => this.#share())}
      <main class="stack ${classMap({ [tab]: true, empty, challenge: isChallenge, over: !linkError && hasResult(page) })}"
        @reveal-board=${() => this.#board.value?.scrollIntoView({ block: "nearest" })}>
        ${alert ? html`<p class="notice warning" role="alert">${say(alert)}</p>` : nothing}
        ${linkError ? nothing : this.#tab(isChallenge)}
      </main>
      <footer class="soft">
        ${isChallenge ? html`<div class="bar" @click=${() => scrollTo(0, 0)}>${button(t("leave-challenge"), leave)}${tabs(store)}</div>` : nothing}
        <a href="class.html">${t("class-results")}</a> · <a href="docs/players.html">${t("guides")}</a> ·
        ${newPlayerButton(store)} · ${t("footer")}
      </footer>`;
  }

  #tab(isChallenge: boolean): TemplateResult {
    const { page, store } = this;
    const { tab, theme, layers } = page;
    this.#gameStore ??= subStore(store, (page): GameState => tabOf(page), updateGame);
    const props = { openShare: () => void this.#share(), focusBoard: () => this.#focusBoard() };
    const stage = (): TemplateResult => html`<div class="stage">
        ${hasResult(page) ? result(store, props) : mission(store)}
        <knight-search ${ref(this.#board)} .store=${this.#gameStore} .botAreas=${accountOf(page)?.turns} ?editable=${tab === "watch"}
          theme=${theme} layers=${layers.join(" ") || "none"} controls=${hasResult(page) ? "-moves" : nothing}></knight-search>
      </div>
      ${tab === "play" && !isChallenge ? ladderList(store, () => scrollTo(0, 0)) : nothing}
      ${isChallenge ? nothing : html`<knight-turns class="card" .store=${store}></knight-turns>`}`;
    return html`
      ${tab === "log" || isChallenge ? nothing : html`<knight-level-bar .store=${store}></knight-level-bar>`}
      <p class="notice" role="status" ?hidden=${!tabOf(page).notice}>${say(tabOf(page).notice ?? [])}</p>
      ${cache(tab === "bot" || tab === "log" ? html`<knight-bot .store=${store}></knight-bot>` : nothing)}
      ${tab === "compare" ? html`<knight-compare .store=${store}></knight-compare>` : stage()}`;
  }

  async #share(): Promise<void> {
    const { store } = this;
    store.dispatch((page) => offerGame(updateGame(page, pause)));
    await loaded(import("./share/dialog")).then(
      ({ share }) => share(store),
      (error) => store.dispatch(updateTab, store.state.tab, { notice: errorMessage(error) }),
    );
  }

  #focusBoard(): void {
    this.#board.value?.board.canvas.focus({ preventScroll: true });
  }
}

customElements.define("knight-playground", Playground);
