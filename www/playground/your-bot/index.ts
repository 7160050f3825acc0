import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import en from "../../../locales/en/bot.ftl?raw";
import fr from "../../../locales/fr/bot.ftl?raw";
import { Game } from "../../element/engine/core";
import { addMessages, message, say, t } from "../../site/i18n";
import { otherLanguageOf } from "../bots/code";
import type { Run } from "../bots/run-state";
import { isReady } from "../bots/served/status";
import { button, progressBar } from "../controls";
import { Panel } from "../panel";
import * as bot from "../state/bot";
import { chooseTab } from "../state/level";
import type { CodePanel } from "./code";
import { otherLanguages, wrongLanguage } from "./other-languages";
import { results } from "./results";
import { servedCard } from "./served";
import { verdict } from "./verdict";
import "../analysis/messages";
import "./code";
import "./fix";
import "./log";
import "./bot.css";

export { followJobs } from "./jobs";

addMessages({ en, fr });

const PLAY = "M8 5.5v13L18.5 12z";

/** Your bot: its code or the served bot with its results, or else a log of its game. */
class BotPanel extends Panel {
  readonly #code = createRef<CodePanel>();
  #wasRunning = false;

  protected override render(): TemplateResult {
    const { store } = this;
    const isLog = this.page.tab === "log";
    const source = (label: string, opensLog: boolean): TemplateResult =>
      html`<button type="button" aria-pressed=${isLog === opensLog} @click=${() => store.dispatch(chooseTab, opensLog ? "log" : "bot", 0)}>${label}</button>`;
    return html`<section class="card stack" aria-label=${t("tab", { tab: "bot" })}>
      <div class="bar heading">
        <h2>${t("bot-title")}</h2>
        <div class="tabs">${source(t("bot-source-code"), false)}${source(t("bot-source-log"), true)}</div>
      </div>
      ${isLog ? html`<knight-log class="stack" .store=${store}></knight-log>` : this.#workbench()}
    </section>`;
  }

  /** Scrolls to the verdict when a run ends, unless the visitor is typing or saved from an editor. */
  protected override updated(): void {
    const { run } = this.page;
    const isTyping = this.#code.value?.contains(document.activeElement);
    if (this.#wasRunning && !run?.progress && !run?.isAfterSave && !isTyping) {
      const end = this.querySelector(".findings") ?? this.querySelector(".verdict");
      end?.scrollIntoView({ block: "nearest" });
    }
    this.#wasRunning = !!run?.progress;
  }

  #workbench(): TemplateResult {
    const { page, store } = this;
    const { run, code } = page;
    const { served } = code;
    const changed = bot.whatChanged(page);
    const shown = changed === "level" ? undefined : run;
    const guess = otherLanguageOf(code, bot.botVariant(page));
    const editor = (): TemplateResult =>
      html`<knight-code class="stack" ${ref(this.#code)} .store=${store} @run=${() => store.dispatch(bot.startRun, "check")}></knight-code>`;
    return html`
      ${served ? servedCard(served) : editor()}
      ${guess ? wrongLanguage(store, guess) : this.#runButtons()} ${this.#progress()}
      <div class="stack verdict" role="status">${shown && verdict(shown, !!changed, served)}</div>
      ${shown ? html`<div class="stack ${changed ? "old" : ""}">${this.#results(shown)}</div>` : html`<p class="soft small">${t("bot-about")}</p>`}
      ${served || guess ? nothing : otherLanguages()}`;
  }

  #runButtons(): TemplateResult {
    const { run, code } = this.page;
    const isIdle = !!run?.progress || (code.served && !isReady(code.served));
    const start = (kind: Run["kind"]) => (): void => this.store.dispatch(bot.startRun, kind);
    const secondary = { kind: "plain small", isIdle };
    return html`<div class="bar runs">
      ${button(t("bot-run-check"), start("check"), { path: PLAY, kind: "button primary", isIdle })}
      ${button(t("bot-run-level"), start("level"), secondary)}
      ${button(t("bot-run-hunt"), start("hunt"), secondary)}
      ${button(t("bot-run-hunt-all"), start("huntAll"), secondary)}
    </div>`;
  }

  #progress(): TemplateResult | typeof nothing {
    const progress = this.page.run?.progress;
    if (!progress) return nothing;
    const label = say(progress.label ?? message("bot-starting"));
    return html`<div class="progress">
      <p>${label}</p>${progressBar({ label, fraction: progress.fraction })}${button(t("bot-stop"), () => this.#stop())}
    </div>`;
  }

  #results(run: Run): TemplateResult {
    return results(run, {
      shown: bot.shownVerdict(this.page),
      show: (game) => {
        this.store.dispatch(bot.showVerdict, game);
        this.revealBoard();
      },
      fix: html`<knight-fix .store=${this.store} .goToLine=${(line: number) => this.#code.value?.goToLine(line)}></knight-fix>`,
      goToLine: (line) => this.#code.value?.goToLine(line),
      // The hunt's report stays until the code changes.
      playAgainst: (bomb) => {
        const level = new Game({ ...run.level.params("resume"), bomb });
        const earlier = bot.whatChanged(this.page) ? undefined : (run.earlier ?? run.report);
        this.store.dispatch(bot.startRun, earlier ? "hunt" : "level", {
          rows: [{ name: message("bot-bomb", { bomb }), level }],
          earlier,
        });
      },
    });
  }

  /** Moves the focus first, because the Stop button is about to be removed. */
  #stop(): void {
    this.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    this.store.dispatch(bot.stopRun);
  }
}

customElements.define("knight-bot", BotPanel);
