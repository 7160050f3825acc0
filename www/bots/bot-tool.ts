import { html, nothing, type TemplateResult } from "lit";
import { Hunt, type HuntReport, type Verdict, type Words } from "#wasm/analysis";
import { icon, namedIcon } from "../element/icons";
import { explain, officialLevels } from "../engine/game";
import { Tool } from "../site/tool";
import { loadCore } from "./downloads";
import { type Actions, huntReport, notes, type Row, resultsTable } from "./results";
import { type Progress, type Run, Runner } from "./runner";
import { Workbench } from "./workbench";
import "./tools.css";
import "./editor.css";

/** Drawing the progress takes longer than playing a game. */
const PROGRESS_EVERY_MS = 200;

/** Write a bot, run it, and hunt for the bomb that beats it. */
export default class BotTool extends Tool {
  readonly #runner = new Runner();
  #workbench: Workbench | undefined;
  /** Stops the run that is under way. */
  #running: AbortController | undefined;
  #loading: Progress | undefined;
  #progress: Progress | undefined;
  #summary = "";
  #rows: Row[] = [];
  #hunt: { level: Words; report: HuntReport } | undefined;
  #watched: Verdict | undefined;

  readonly #actions: Actions = {
    watch: (verdict) => {
      this.#watch(verdict);
      this.revealBoard();
    },
    goToLine: (line) => this.#workbench?.editor.goToLine(line),
  };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#running?.abort();
  }

  protected override willUpdate(): void {
    const { variant } = this.game.view;
    this.#workbench ??= new Workbench(
      variant,
      () => this.requestUpdate(),
      () => this.#runThisLevel(),
    );
    this.#workbench.follow(variant);
  }

  protected override render(): TemplateResult {
    const [hunt, isBusy] = [this.#hunt, this.#running !== undefined];
    const progress = this.#loading ?? this.#progress;
    return html`<div class="card">
      ${this.#workbench?.render()}
      <div class="bar">
        <button type="button" class="button primary" aria-disabled=${isBusy} @click=${() => this.#runThisLevel()}>
          ${namedIcon("play")}Run this level</button>
        <button type="button" class="button" aria-disabled=${isBusy} @click=${() => this.#runOfficialLevels()}>
          ${icon("M4 7l2 2 3-4M4 16l2 2 3-4M13 7h7M13 16h7")}Run all levels</button>
        <button type="button" class="button" aria-disabled=${isBusy} @click=${() => this.#runHunt()}>
          ${namedIcon("follow")}Hunt for a loss</button>
      </div>
      ${
        progress
          ? html`<div class="progress">
              <span id="bot-progress">${progress.label}</span>
              ${progress.share === undefined ? html`<progress aria-labelledby="bot-progress"></progress>` : html`<progress aria-labelledby="bot-progress" value=${progress.share}></progress>`}
              <button type="button" class="button" @click=${() => this.#stop()}>Stop</button>
            </div>`
          : nothing
      }
      <div role="status">${this.#summary ? html`<p class="summary">${this.#summary}</p>` : nothing}</div>
      ${hunt ? huntReport(hunt.report, (bomb) => this.#runAgainst({ ...hunt.level, bomb }), this.#actions) : nothing}
      ${this.#rows.length > 0 ? resultsTable(this.#rows, this.#watched, this.#actions) : nothing}
      ${
        isBusy || this.#summary
          ? nothing
          : html`<p class="soft small">Paste your CodinGame code as it is. If it passes every level and still fails a
              hidden test, hunt: that tries other bombs in this building. For other languages and libraries,
              run <code>knight judge -- your-bot</code> on your own machine.</p>`
      }
    </div>`;
  }

  #runThisLevel(): void {
    const { view, level } = this.game;
    const official = officialLevels(view.variant).find(({ slug }) => slug === view.official);
    this.#start((run) => this.#playAll(run, [{ name: official?.name ?? "Your level", level }]));
  }

  #runOfficialLevels(): void {
    const levels = officialLevels(this.game.view.variant);
    this.#start((run) =>
      this.#playAll(
        run,
        levels.map(({ name, words }) => ({ name, level: words })),
      ),
    );
  }

  /** One game of the hunt again. The hunt's report stays. */
  #runAgainst(level: Words): void {
    const [hunt, summary] = [this.#hunt, this.#summary];
    this.#start(async (run) => {
      [this.#hunt, this.#summary] = [hunt, summary];
      await this.#playAll(run, [{ name: `Bomb ${level.bomb}`, level }]);
      this.#summary = summary;
    });
  }

  #runHunt(): void {
    const { level } = this.game;
    this.#start(async (run) => {
      await loadCore();
      const hunt = new Hunt(level);
      run.isBatched = true;
      const showProgress = (): void => {
        const { games, played, lost } = hunt.progress();
        const [done, all] = [played, games].map((count) => count.toLocaleString("en"));
        this.#advance({ label: `${done} of ${all} bombs, ${lost} lost`, share: played / games });
      };
      const ticker = setInterval(showProgress, PROGRESS_EVERY_MS);
      try {
        for (let next = hunt.nextLevel(); next; next = hunt.nextLevel()) {
          const trial = await this.#runner.play(run, next);
          hunt.record(trial);
          trial.free();
        }
      } finally {
        clearInterval(ticker);
        // A hunt that was stopped has its findings too.
        const report = hunt.report();
        if (hunt.progress().played > 0)
          [this.#hunt, this.#summary] = [{ level, report }, report.summary];
        hunt.free();
      }
      if (this.#hunt?.report.simplestLoss) this.#watch(this.#hunt.report.simplestLoss);
    });
  }

  /** Plays each level, and then shows the first loss, or else the last win. */
  async #playAll(run: Run, rows: Row[]): Promise<void> {
    this.#rows = rows;
    for (const [index, row] of rows.entries()) {
      this.#advance({
        label: `Playing ${row.name}`,
        ...(rows.length > 1 && { share: index / rows.length }),
      });
      const trial = await this.#runner.play(run, row.level);
      row.verdict = trial.verdict();
      trial.free();
    }
    const verdicts = rows.flatMap(({ verdict }) => verdict ?? []);
    const won = verdicts.filter(({ isWon }) => isWon).length;
    const shown = verdicts.find(({ isWon }) => !isWon) ?? verdicts.at(-1);
    if (rows.length > 1) this.#summary = `Passed ${won} of ${rows.length} levels.`;
    else this.#summary = shown?.isWon ? shown.message : "The bot lost.";
    if (shown) this.#watch(shown);
  }

  async #start(job: (run: Run) => Promise<void>): Promise<void> {
    if (this.#running || !this.#workbench) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const { language, editor } = this.#workbench;
    [this.#rows, this.#hunt, this.#summary] = [[], undefined, ""];
    this.#advance({ label: "Starting" });
    const onLoading = (progress: Progress | undefined): void => {
      this.#loading = progress;
      this.requestUpdate();
    };
    try {
      await job({ language, code: editor.code, isBatched: false, signal, onLoading });
    } catch (error) {
      if (signal.aborted) this.#summary ||= "Stopped.";
      else this.#summary = explain(error);
    }
    // Downloads go on after one of them has failed.
    this.#running.abort();
    this.#runner.rest();
    [this.#running, this.#loading] = [undefined, undefined];
    this.#advance(undefined);
  }

  /** The button is about to go, and the focus would go with it. */
  #stop(): void {
    this.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    this.#running?.abort();
  }

  #advance(progress: Progress | undefined): void {
    this.#progress = progress;
    this.requestUpdate();
  }

  /** A loss opens on its last step, where the mistake is. A win plays from the start. */
  #watch(verdict: Verdict): void {
    this.#watched = verdict;
    this.show(
      verdict.isWon ? verdict.words : { ...verdict.words, step: String(verdict.jumps) },
      notes(verdict),
    );
    this.requestUpdate();
  }
}

customElements.define("knight-bot", BotTool);
