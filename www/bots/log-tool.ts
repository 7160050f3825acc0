import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type LogReading, readLog, type Word, type Words } from "#wasm/analysis";
import { explain } from "../engine/game";
import { Tool } from "../site/tool";
import { VARIANTS } from "../site/variants";
import { loadCore } from "./downloads";
import "./tools.css";

const EXAMPLE = `Game information:
The knight is on window (2,3)
The bombs are located below and to the right of the knight
Standard Error Stream:
columns 3 to 3, rows 4 to 7
Standard Output Stream:
3 4
Game information:
The knight moved from window (2,3) to window (3,4)
The bombs are located below the knight
The knight moved from window (3,4) to window (3,6)
The bombs are located below the knight
The knight moved from window (3,6) to window (3,7)
`;

const FIELDS: [word: Word, label: string, example: string][] = [
  ["size", "Size", "such as 50x50"],
  ["start", "Start", "such as 17,29"],
  ["turns", "Turns", "100"],
  ["bomb", "Bomb", "such as 48,41"],
];

/** Each reading that gives a game enters the browser's history, so typing is left to settle first. */
const SETTLE_MS = 300;

/** Paste a log, say what it lacks, and get its replay. */
export default class LogTool extends Tool {
  #text = "";
  /** What the visitor has said of the level. */
  #given: Words = {};
  #reading: LogReading | undefined;
  #failure: string | undefined;
  #typing: number | undefined;

  protected override render(): TemplateResult {
    const reading = this.#reading;
    return html`<div class="card">
      <div class="bar">
        <h2>Paste a log</h2>
        <button type="button" class="button" @click=${() => this.#paste(EXAMPLE)}>Try an example</button>
      </div>
      <label class="field">
        <span>CodinGame's console, a protocol transcript, or one jump a line</span>
        <textarea class="input" rows="10" wrap="off" spellcheck="false" .value=${this.#text}
          @input=${(event: Event) => this.#type((event.target as HTMLTextAreaElement).value)}></textarea>
      </label>
      <div role="status">${this.#status()}</div>
      ${reading ? [this.#officialLevels(reading), this.#fields(reading), understood(reading)] : nothing}
    </div>`;
  }

  #status(): TemplateResult | typeof nothing {
    if (this.#failure) return html`<p class="notice warning">${this.#failure}</p>`;
    if (!this.#reading) return nothing;
    const { error, needed, fits, possibleWin } = this.#reading;
    if (error && needed.length > 0) {
      return html`<p class="notice">${explain(error)} Fill that in${fits.length > 0 ? ", or choose an official level" : ""}.</p>`;
    }
    if (error) return html`<p class="notice warning">${explain(error)}</p>`;
    return html`<p class="notice">
      <button type="button" class="plain" @click=${() => this.#watch()}>The replay is ready</button>.
      ${
        possibleWin
          ? html`The log does not say whether the last jump, to ${possibleWin}, found the bomb.
              <button type="button" class="plain" @click=${() => this.#give({ bomb: possibleWin })}>It did</button>`
          : nothing
      }
    </p>`;
  }

  #officialLevels({ fits, open }: LogReading): TemplateResult | typeof nothing {
    if (fits.length === 0 || open.length === 0) return nothing;
    const choice = ({ slug, name, size, variant }: LogReading["fits"][number]): TemplateResult => {
      const isChosen = this.#given.level === slug;
      const choose = (): void => {
        this.#given = {};
        this.#give(isChosen ? {} : { level: slug });
      };
      return html`<button type="button" class="button" aria-pressed=${isChosen} @click=${choose}>
        ${name} <span class="soft small">${size.replace("x", "×")}${open.includes("variant") ? `, ${variant}` : ""}</span></button>`;
    };
    return html`<div class="field" role="group" aria-labelledby="log-fits">
      <span id="log-fits">Official levels that fit</span>
      <div class="choices">${fits.map(choice)}</div>
    </div>`;
  }

  #fields({ open, needed, words }: LogReading): TemplateResult | typeof nothing {
    if (open.length === 0) return nothing;
    const onChange = (word: Word) => (event: Event) =>
      this.#give({ [word]: (event.target as HTMLInputElement).value });
    const title = (word: Word, label: string): TemplateResult =>
      html`<span>${label}${needed.includes(word) ? html` <span class="needed">needed</span>` : nothing}</span>`;
    const variants = [["", "Choose…"], ...VARIANTS];
    return html`<div class="fields">
      ${
        open.includes("variant")
          ? html`<label class="field">${title("variant", "Hints")}
              <select class="input" name="variant" @change=${onChange("variant")}>
                ${variants.map(([value, text]) => html`<option value=${value} .selected=${live(value === (this.#given.variant ?? words?.variant ?? ""))}>${text}</option>`)}
              </select></label>`
          : nothing
      }
      ${FIELDS.filter(([word]) => open.includes(word)).map(
        ([word, label, example]) => html`<label class="field">${title(word, label)}
          <input class="input" name=${word} autocomplete="off" spellcheck="false" placeholder=${words?.[word] ?? example}
            .value=${this.#given[word] ?? ""} @change=${onChange(word)}></label>`,
      )}
    </div>`;
  }

  #type(text: string): void {
    this.#text = text;
    clearTimeout(this.#typing);
    this.#typing = window.setTimeout(() => this.#read(), SETTLE_MS);
  }

  #paste(text: string): void {
    [this.#text, this.#given] = [text, {}];
    this.#read();
  }

  #give(words: Words): void {
    this.#given = { ...this.#given, ...words };
    this.#read();
  }

  async #read(): Promise<void> {
    this.#failure = await loadCore().then(() => undefined, explain);
    const canRead = !this.#failure && this.#text.trim() !== "";
    this.#reading = canRead ? readLog(this.#text, this.#given) : undefined;
    // A level that was chosen for another log has no button left to take it back with.
    const { level, ...typed } = this.#given;
    if (
      level &&
      this.#reading?.open.length &&
      !this.#reading.fits.some(({ slug }) => slug === level)
    ) {
      this.#given = typed;
      this.#reading = readLog(this.#text, typed);
    }
    if (this.#reading?.words) this.show(this.#reading.words);
    this.requestUpdate();
  }

  #watch(): void {
    if (this.#reading?.words) this.show(this.#reading.words);
    this.revealBoard();
  }
}

function understood({ lines, skipped }: LogReading): TemplateResult | typeof nothing {
  if (lines.length === 0) return nothing;
  const used = lines.filter(({ meaning }) => meaning !== null).length;
  return html`<div class="field">
    <span id="log-lines">Lines understood: ${used.toLocaleString("en")}. Skipped: ${skipped.toLocaleString("en")}</span>
    <div class="scroller" role="region" aria-labelledby="log-lines" tabindex="0">
      <table>
        <thead><tr><th class="number">Line</th><th>Text</th><th>Read as</th></tr></thead>
        <tbody>
          ${lines.map(
            ({ number, text, meaning }) => html`<tr class=${meaning ? "used" : "soft"}>
            <td class="number soft">${number}</td><td><code>${text}</code></td><td>${meaning ?? "skipped"}</td></tr>`,
          )}
        </tbody>
      </table>
    </div>
  </div>`;
}

customElements.define("knight-log", LogTool);
