import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { Game } from "../../element/engine/core";
import { say } from "../../site/i18n";
import type { Run } from "../bots/run-state";
import { isReady } from "../bots/served/status";
import { button, progressBar } from "../controls";
import { Panel } from "../panel";
import * as bot from "../state/bot";
import { chooseTab } from "../state/level";
import * as wording from "../wording/bots";
import type { CodePanel } from "./code";
import { otherLanguages } from "./other-languages";
import { results } from "./results";
import { servedCard } from "./served";
import "../analysis/messages";
import "./code";
import "./fix";
import "./log";
import "./bot.css";

export { followJobs } from "./jobs";

/** Your bot: its code or the served bot, with what came of running it, or else a log of its game. */
class BotPanel extends Panel {
  readonly #code = createRef<CodePanel>();

  protected override render(): TemplateResult {
    const { store } = this;
    const isLog = this.page.tab === "log";
    const source = (label: string, opensLog: boolean): TemplateResult =>
      html`<button type="button" aria-pressed=${isLog === opensLog} @click=${() => store.dispatch(chooseTab, opensLog ? "log" : "bot", 0)}>${label}</button>`;
    return html`<section class="card stack ${this.page.run ? "has-run" : ""}" aria-label=${wording.name}>
      <div class="tabs">${source(wording.sources.code, false)}${source(wording.sources.log, true)}</div>
      ${isLog ? html`<knight-log class="stack" .store=${store}></knight-log>` : this.#workbench()}
    </section>`;
  }

  #workbench(): TemplateResult {
    const { run } = this.page;
    const { served } = this.page.code;
    const progress = run?.progress && { label: wording.starting, ...run.progress };
    const changed = bot.whatChanged(this.page);
    const shown = changed === "level" ? undefined : run;
    const runButton = (kind: Run["kind"]): TemplateResult =>
      button(wording.runs[kind], () => this.store.dispatch(bot.startRun, kind), {
        ...(kind === "level" && { path: "M8 5.5v13L18.5 12z", kind: "button primary" }),
        isIdle: !!progress || (served && !isReady(served)),
      });
    return html`
      ${served ? servedCard(served) : html`<knight-code class="stack" ${ref(this.#code)} .store=${this.store} @run=${() => this.store.dispatch(bot.startRun, "level")}></knight-code>`}
      <div class="bar">${runButton("level")}${runButton("all")}${runButton("submit")}${runButton("hunt")}${runButton("huntAll")}</div>
      ${progress && html`<div class="progress"><p>${typeof progress.label === "string" ? progress.label : say(progress.label)}</p>${progressBar(progress)}${button(wording.stop, () => this.#stop())}</div>`}
      <div class="stack" role="status">${shown && this.#advice(shown)} ${shown && !progress ? html`<p class=${changed ? "notice warning" : "summary"}>${changed ? `${wording.whyOld(served)} ${shown.error ? wording.summary(shown) : ""}` : wording.summary(shown)}</p>` : nothing}</div>
      ${shown ? html`<div class="stack ${changed ? "old" : ""}">${this.#results(shown)}</div>` : served ? nothing : html`<p class="soft small">${wording.advice}</p>`}
      ${served ? nothing : otherLanguages()}`;
  }

  /** What is amiss with where the code was put, if anything is. */
  #advice({ foundVariant, report }: Run): TemplateResult | typeof nothing {
    const text = report?.advice
      ? say(report.advice)
      : foundVariant && wording.foundVariants[foundVariant];
    return text ? html`<p class="notice">${text}</p>` : nothing;
  }

  #results(run: Run): TemplateResult {
    return results(run, {
      shown: bot.shownVerdict(this.page),
      show: (verdict) => {
        this.store.dispatch(bot.showVerdict, verdict);
        this.revealBoard();
      },
      fix: html`<knight-fix .store=${this.store} .goToLine=${(line: number) => this.#code.value?.goToLine(line)}></knight-fix>`,
      goToLine: (line) => this.#code.value?.goToLine(line),
      // The hunt's report stays, for as long as it is of the same code.
      playAgainst: (bomb) => {
        const level = new Game({ ...run.level.params("resume"), bomb });
        const earlier = bot.whatChanged(this.page) ? undefined : (run.earlier ?? run.report);
        this.store.dispatch(bot.startRun, earlier ? "hunt" : "level", {
          rows: [{ name: wording.bomb(bomb), level }],
          earlier,
        });
      },
    });
  }

  /** The button is about to go, and the focus would go with it. */
  #stop(): void {
    this.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    this.store.dispatch(bot.stopRun);
  }
}

customElements.define("knight-bot", BotPanel);
