import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { LANGUAGES } from "../../bots/languages";
import { openRunner } from "../../bots/open-runner";
import { execute, type Run } from "../../bots/run";
import { isReady } from "../../bots/served/status";
import { guessLanguage } from "../../engine/core";
import * as wording from "../../wording/bots";
import { button, progressBar } from "../controls";
import { Panel } from "../panel";
import * as bot from "../state/bot";
import { chooseTab } from "../state/level";
import { advanceRun, needsRun, runAfterSave } from "../state/served";
import type { CodePanel } from "./code";
import { otherLanguages } from "./other-languages";
import { results } from "./results";
import { servedCard } from "./served";
import "./code";
import "./log";
import "./bot.css";

const ICONS = {
  level: "M8 5.5v13L18.5 12z",
  all: "M4 7l2 2 3-4M4 16l2 2 3-4M13 7h7M13 16h7",
  hunt: "M12 3v4M12 17v4M3 12h4M17 12h4M12 7a5 5 0 1 0 .01 0",
};

/** Your bot: its code or the served bot, with what came of running it, or else a log of its game. */
class BotPanel extends Panel {
  readonly #code = createRef<CodePanel>();
  /** Stops the run that is under way. */
  #running: AbortController | undefined;

  protected override render(): TemplateResult {
    const { store } = this;
    const isLog = this.page.tab === "log";
    const source = (label: string, opensLog: boolean): TemplateResult =>
      html`<button type="button" aria-pressed=${isLog === opensLog} @click=${() => store.dispatch(chooseTab, opensLog ? "log" : "bot", 0)}>${label}</button>`;
    return html`<section class="card stack" aria-label=${wording.name}>
      <div class="tabs">${source(wording.sources.code, false)}${source(wording.sources.log, true)}</div>
      ${isLog ? html`<knight-log class="stack" .store=${store}></knight-log>` : this.#workbench()}
    </section>`;
  }

  /** The end of a run that this stops brings another update. */
  protected override updated(): void {
    if (!needsRun(this.page)) return;
    this.#running?.abort();
    this.#start(runAfterSave(this.page));
  }

  #workbench(): TemplateResult {
    const { run } = this.page;
    const { served } = this.page.code;
    const progress = run?.progress;
    const changed = bot.whatChanged(this.page);
    const shown = changed === "level" ? undefined : run;
    const runButton = (kind: Run["kind"]): TemplateResult =>
      button(wording.runs[kind], () => this.#start(bot.newRun(this.page, kind)), {
        path: ICONS[kind],
        kind: kind === "level" ? "button primary" : "button",
        isIdle: !!progress || (served && !isReady(served)),
      });
    return html`
      ${served ? servedCard(served) : html`<knight-code class="stack" ${ref(this.#code)} .store=${this.store} @run=${() => this.#start(bot.newRun(this.page, "level"))}></knight-code>`}
      <div class="bar">${runButton("level")}${runButton("all")}${runButton("hunt")}</div>
      ${progress && html`<div class="progress"><p>${progress.label}</p>${progressBar(progress)}${button(wording.stop, () => this.#stop())}</div>`}
      <div class="stack" role="status">${shown && this.#advice(shown)} ${shown && !progress ? html`<p class=${changed ? "notice warning" : "summary"}>${changed ? wording.whyOld(served) : wording.summary(shown)}</p>` : nothing}</div>
      ${shown ? html`<div class="stack ${changed ? "old" : ""}">${this.#results(shown)}</div>` : served ? nothing : html`<p class="soft small">${wording.advice}</p>`}
      ${served ? nothing : otherLanguages()}`;
  }

  /** What is amiss with where the code was put, if anything is. */
  #advice({ foundVariant, language, code = "", rows, hunt }: Run): TemplateResult | typeof nothing {
    const first = hunt?.simplestLoss ?? rows[0]?.verdict;
    const guess = first?.line != null && guessLanguage(code);
    const isForeign =
      guess && guess.name !== LANGUAGES[language].label && (first.jumps === 0 || !guess.extension);
    const text = isForeign
      ? wording.foreignCode(guess)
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
      goToLine: (line) => this.#code.value?.goToLine(line),
      // The hunt's report stays, for as long as it is of the same code.
      playAgainst: (bomb) => {
        const rows = [{ name: wording.bomb(bomb), level: { ...bot.botLevel(this.page), bomb } }];
        this.#start({
          ...bot.newRun(this.page, "hunt"),
          rows,
          hunt: bot.whatChanged(this.page) ? undefined : run.hunt,
        });
      },
    });
  }

  async #start(run: Run): Promise<void> {
    if (this.#running) return;
    const { dispatch } = this.store;
    const variant = bot.botVariant(this.store.state);
    const running = new AbortController();
    this.#running = running;
    const finished = await execute(
      run,
      (options) => openRunner(run, variant, options),
      running.signal,
      (soFar) => dispatch(advanceRun, soFar),
    );
    // Downloads go on after one of them has failed.
    running.abort();
    this.#running = undefined;
    dispatch(bot.finishRun, finished);
    // A bot for the other hints is run again on those, unless the visitor has moved on.
    const { foundVariant } = finished;
    if (run.foundVariant || !foundVariant || bot.whatChanged(this.store.state)) return;
    dispatch(bot.adoptVariant, foundVariant);
    const again = run.isAfterSave ? runAfterSave : bot.newRun;
    this.#start({ ...again(this.store.state, run.kind), foundVariant });
  }

  /** The button is about to go, and the focus would go with it. */
  #stop(): void {
    this.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    this.#running?.abort();
  }
}

customElements.define("knight-bot", BotPanel);
