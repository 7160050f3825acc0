import { Task, TaskStatus } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import example from "../../../examples/console-log.txt?raw";
import { connect } from "../../analysis/connect";
import { inputValue } from "../../controls/buttons";
import type { LogReading, Word, Words } from "../../engine/analysis";
import { log as wording } from "../../wording/bots";
import { explain } from "../../wording/engine";
import { fields, size, variants } from "../../wording/playground";
import { button, field, menu } from "../controls";
import { Panel } from "../panel";
import { editLog, pasteLog, replayLog, setLogReading } from "../state/bot";
import { FIELDS } from "../state/level";

/** Each reading that gives a game enters the browser's history, so typing is left to settle first. */
const SETTLE_MS = 300;

/** Paste a log, say what it lacks, and get its replay. */
class LogPanel extends Panel {
  readonly #reading = new Task(this, {
    args: () => [this.page.log.text, this.page.log.given] as const,
    task: async ([text, given], { signal }) => {
      const { log } = this.page;
      if (text.trim() === "") return;
      await new Promise((settled) => setTimeout(settled, SETTLE_MS));
      signal.throwIfAborted();
      this.store.dispatch(setLogReading, log, await (await connect()).readLog(text, given));
    },
  });

  protected override render(): TemplateResult {
    const { text } = this.page.log;
    const reading = text.trim() === "" ? undefined : this.page.log.reading;
    const { status, error } = this.#reading;
    const textarea = html`<textarea class="input" rows="10" wrap="off" spellcheck="false" .value=${text}
      @input=${(event: InputEvent) => this.#type(event)}></textarea>`;
    return html`
      ${field(wording.kinds, textarea)}
      ${text.trim() === "" ? button(wording.example, () => this.store.dispatch(pasteLog, example)) : nothing}
      <div role="status">
        ${status === TaskStatus.ERROR ? html`<p class="notice warning">${explain(error)}</p>` : nothing}
        ${status === TaskStatus.PENDING && text ? html`<p class="notice">${wording.reading}</p>` : reading && this.#status(reading)}
      </div>
      ${reading?.open.length ? [this.#officialLevels(reading), this.#fields(reading)] : nothing}
      ${reading?.lines.length ? understood(reading) : nothing}`;
  }

  /** A key corrects this log. Any more at once, or a fresh start, is another log. */
  #type(event: InputEvent): void {
    const text = inputValue(event);
    const isKey = event.data?.length === 1 || /^(delete|insertLineBreak)/.test(event.inputType);
    if (isKey && text.trim().length > 1) this.store.dispatch(editLog, { text });
    else this.store.dispatch(pasteLog, text);
  }

  #give(words: Words): void {
    this.store.dispatch(editLog, { given: { ...this.page.log.given, ...words } });
  }

  #status({ error, needed, fits, words, possibleWin, ending }: LogReading): TemplateResult {
    if (!words) {
      const advice = needed.length > 0 && wording.fillIn(fits.length > 0);
      return html`<p class="notice ${advice ? "" : "warning"}">${explain(error)} ${advice || nothing}</p>`;
    }
    const watch = (): void => {
      this.store.dispatch(replayLog);
      this.revealBoard();
    };
    return html`<p class="notice">${button(wording.ready, watch, { kind: "plain" })}. ${ending}
      ${possibleWin && html`${wording.possibleWin(possibleWin)} ${button(wording.itDid, () => this.#give({ bomb: possibleWin }), { kind: "plain" })}`}</p>`;
  }

  #officialLevels({ fits, open }: LogReading): TemplateResult | typeof nothing {
    const choice = (level: LogReading["fits"][number]): TemplateResult => {
      const isChosen = this.page.log.given.level === level.slug;
      return html`<button type="button" class="button" aria-pressed=${isChosen}
        @click=${() => this.store.dispatch(editLog, { given: isChosen ? {} : { level: level.slug } })}>
        ${level.name} <span class="soft small">${size(level.size)}${open.includes("variant") ? `, ${level.variant}` : ""}</span></button>`;
    };
    const { level, ...typed } = this.page.log.given;
    const isStuck = level && !fits.some(({ slug }) => slug === level);
    if (isStuck)
      return button(wording.dropLevel, () => this.store.dispatch(editLog, { given: typed }));
    return fits.length === 0
      ? nothing
      : html`<div class="field" role="group" aria-label=${wording.fits}>
      <span>${wording.fits}</span><div class="bar choices">${fits.map(choice)}</div>
    </div>`;
  }

  #fields({ open, needed, words }: LogReading): TemplateResult {
    const { given } = this.page.log;
    const title = (word: keyof typeof fields & Word): TemplateResult =>
      html`${fields[word]}${needed.includes(word) ? html` <span class="needed">${wording.needed}</span>` : nothing}`;
    const variantMenu = menu(
      fields.variant,
      [["", wording.choose], ...Object.entries(variants)],
      given.variant ?? words?.variant ?? "",
      (variant) => this.#give({ variant }),
    );
    const input = (word: (typeof FIELDS)[number]): TemplateResult =>
      html`<input class="input" autocomplete="off" spellcheck="false" placeholder=${words?.[word] ?? wording.examples[word]}
        .value=${given[word] ?? ""} @change=${(event: Event) => this.#give({ [word]: inputValue(event) })}>`;
    return html`<div class="fields">
      ${open.includes("variant") ? field(title("variant"), variantMenu) : nothing}
      ${FIELDS.map((word) => (open.includes(word) ? field(title(word), input(word)) : nothing))}
    </div>`;
  }
}

function understood({ lines, skipped }: LogReading): TemplateResult {
  const used = lines.filter(({ meaning }) => meaning !== null).length;
  const row = ({ number, text, meaning }: LogReading["lines"][number]): TemplateResult =>
    html`<tr class=${meaning ? "used" : "soft"}>
      <td class="number soft">${number}</td><td><code>${text}</code></td><td>${meaning ?? wording.skipped}</td></tr>`;
  return html`<div class="field">
    <span id="log-lines">${wording.understood(used, skipped)}</span>
    <div class="scroller" role="region" aria-labelledby="log-lines" tabindex="0"><table>
      <thead><tr>${wording.columns.map((name) => html`<th>${name}</th>`)}</tr></thead>
      <tbody>${lines.map(row)}</tbody>
    </table></div>
  </div>`;
}

customElements.define("knight-log", LogPanel);
