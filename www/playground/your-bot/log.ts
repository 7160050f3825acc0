import { html, nothing, type TemplateResult } from "lit";
import example from "../../../examples/console-log.txt?raw";
import { inputValue } from "../../element/controls/buttons";
import { say, t } from "../../site/i18n";
import type { LogReading, Param, Params } from "../analysis/engine";
import { button, type Choice, field, menu } from "../controls";
import { withCode } from "../diagnosis";
import { Panel } from "../panel";
import { FIELDS } from "../state/level";
import { editLog, logJob, pasteLog, replayLog } from "../state/log";
import { resultOf } from "../state/results";

/** A browser takes too long over each key in a text field that holds more. */
const MAX_EDITED_LENGTH = 50_000;

/** Paste a log, say what it lacks, and get its replay. */
class LogPanel extends Panel {
  protected override render(): TemplateResult {
    const { text } = this.page.log;
    const reading = text.trim() === "" ? undefined : this.page.log.reading;
    const { error, isFinished } = resultOf(this.page, logJob);
    const textarea = html`<textarea class="input" rows="10" wrap="off" spellcheck="false" .value=${text.slice(0, MAX_EDITED_LENGTH)}
      @beforeinput=${(event: InputEvent) => this.#takeLong(event)} @input=${(event: InputEvent) => this.#type(event)}></textarea>`;
    return html`
      ${field(t("log-field"), textarea)}
      ${text.length > MAX_EDITED_LENGTH ? html`<p class="soft small">${t("log-too-long-to-edit")} ${button(t("log-clear"), () => this.store.dispatch(pasteLog, ""), { kind: "plain" })}</p>` : nothing}
      ${text.trim() === "" ? button(t("log-example"), () => this.store.dispatch(pasteLog, example)) : nothing}
      <div role="status">
        ${error ? html`<p class="notice warning">${say(error)}</p>` : nothing}
        ${!isFinished && !error && logJob.isWanted(this.page) ? html`<p class="notice">${t("log-reading")}</p>` : reading && this.#status(reading)}
      </div>
      ${reading?.open.length ? [this.#officialLevels(reading), this.#fields(reading)] : nothing}
      ${reading?.lines.length ? understood(reading) : nothing}`;
  }

  /** A long log goes straight to the store, and can be replaced but not edited. */
  #takeLong(event: InputEvent): void {
    const pasted = event.data ?? "";
    if (Math.max(pasted.length, this.page.log.text.length) <= MAX_EDITED_LENGTH) return;
    event.preventDefault();
    if (pasted.length > 1) this.store.dispatch(pasteLog, pasted);
  }

  /** A keystroke edits the current log. A larger change, or a fresh start, counts as a new log. */
  #type(event: InputEvent): void {
    const text = inputValue(event);
    const isKey = event.data?.length === 1 || /^(delete|insertLineBreak)/.test(event.inputType);
    if (isKey && text.trim().length > 1) this.store.dispatch(editLog, { text });
    else this.store.dispatch(pasteLog, text);
  }

  #enter(params: Params): void {
    this.store.dispatch(editLog, { entered: { ...this.page.log.entered, ...params } });
  }

  #status(reading: LogReading): TemplateResult {
    const { error, needed, fits, params, possibleWin, limits } = reading;
    const ending = say(reading.ending);
    const question =
      possibleWin &&
      html`${t("log-possible-win", { jump: possibleWin })} ${button(t("log-it-did"), () => this.#enter({ bomb: possibleWin }), { kind: "plain" })}`;
    if (!params) {
      const advice =
        needed.length > 0 && t("log-fill-in", { hasFits: fits.length > 0 && !possibleWin });
      return html`<p class="notice ${advice || ending ? "" : "warning"}">${ending} ${error && say(error)} ${advice || nothing} ${question}</p>`;
    }
    const watch = (): void => {
      this.store.dispatch(replayLog);
      this.revealBoard();
    };
    return html`<p class="notice">${button(t("log-ready"), watch, { kind: "plain" })}. ${ending} ${question} ${limits && withCode(say(limits))}</p>`;
  }

  #officialLevels({ fits, open }: LogReading): TemplateResult | typeof nothing {
    const choice = (level: LogReading["fits"][number]): TemplateResult => {
      const isChosen = this.page.log.entered.level === level.slug;
      return html`<button type="button" class="button" aria-pressed=${isChosen}
        @click=${() => this.store.dispatch(editLog, { entered: isChosen ? {} : { level: level.slug } })}>
        ${level.name} <span class="soft small">${level.size.replace("x", "×")}${open.includes("variant") ? `, ${t("hint-kind", { kind: level.variant })}` : ""}</span></button>`;
    };
    const { level, ...typed } = this.page.log.entered;
    const isStuck = level && !fits.some(({ slug }) => slug === level);
    if (isStuck)
      return button(t("log-drop-level"), () => this.store.dispatch(editLog, { entered: typed }));
    if (fits.length === 0) return nothing;
    return html`<div class="field" role="group" aria-label=${t("log-fits")}>
      <span>${t("log-fits")}</span><div class="bar choices">${fits.map(choice)}</div>
    </div>`;
  }

  #fields({ open, needed, params }: LogReading): TemplateResult {
    const { entered } = this.page.log;
    const title = (param: Param): TemplateResult =>
      html`${t("field", { field: param })}${needed.includes(param) ? html` <span class="needed">${t("log-needed")}</span>` : nothing}`;
    const hints: Choice[] = [
      ["", t("log-choose")],
      ...["warmer-colder", "directional"].map((kind): Choice => [kind, t("hint-kind", { kind })]),
    ];
    const chosen = entered.variant ?? params?.variant ?? "";
    const variantMenu = menu(t("field", { field: "variant" }), hints, chosen, (variant) =>
      this.#enter({ variant }),
    );
    const input = (param: (typeof FIELDS)[number]): TemplateResult =>
      html`<input class="input" autocomplete="off" spellcheck="false" placeholder=${params?.[param] ?? t("log-placeholder", { field: param })}
        .value=${entered[param] ?? ""} @change=${(event: Event) => this.#enter({ [param]: inputValue(event) })}>`;
    return html`<div class="fields">
      ${open.includes("variant") ? field(title("variant"), variantMenu) : nothing}
      ${FIELDS.map((param) => (open.includes(param) ? field(title(param), input(param)) : nothing))}
    </div>`;
  }
}

function understood({ lines, skipped }: LogReading): TemplateResult {
  const used = lines.filter(({ meanings }) => meanings.length > 0).length;
  const row = ({ number, text, meanings }: LogReading["lines"][number]): TemplateResult =>
    html`<tr class=${meanings.length > 0 ? "used" : "soft"}>
      <td class="number soft">${number}</td><td><code>${text}</code></td><td>${meanings.map(say).join(", ") || t("log-skipped")}</td></tr>`;
  return html`<div class="field">
    <span id="log-lines">${t("log-understood", { used, skipped })}</span>
    <div class="scroller" role="region" aria-labelledby="log-lines" tabindex="0"><table>
      <thead><tr>${[t("log-column-line"), t("log-column-text"), t("log-column-meaning")].map((name) => html`<th>${name}</th>`)}</tr></thead>
      <tbody>${lines.map(row)}</tbody>
    </table></div>
  </div>`;
}

customElements.define("knight-log", LogPanel);
