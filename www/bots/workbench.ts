import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import { icon } from "../element/icons";
import { saveFile } from "../site/save-file";
import { Editor } from "./editor";
import { LANGUAGE_NAMES, LANGUAGES, type Language, type Variant } from "./languages";
import { SavedBots } from "./saved";

/** Five times what CodinGame accepts. */
const LARGEST_FILE = 500_000;

interface Notice {
  text: string;
  canUndo?: boolean;
}

/** The code that the visitor is working on: its editor, its language, its storage and its files. */
export class Workbench {
  readonly editor: Editor;
  readonly #saved = new SavedBots();
  readonly #picker = createRef<HTMLInputElement>();
  readonly #onUpdate: () => void;
  #language = this.#saved.language;
  #variant: Variant;
  #notice: Notice | undefined;

  constructor(variant: Variant, onUpdate: () => void, onRun: () => void) {
    this.#variant = variant;
    this.#onUpdate = onUpdate;
    this.editor = new Editor((code) => {
      this.#saved.save(this.#variant, this.#language, code);
      this.#tell(undefined);
    }, onRun);
    this.#openSaved();
  }

  get language(): Language {
    return this.#language;
  }

  /** Each variant has its own bot. Code that was pasted under the wrong one comes along. */
  follow(variant: Variant): void {
    if (variant === this.#variant) return;
    const isOwn = this.editor.code !== this.#starter && this.editor.code.trim() !== "";
    this.#variant = variant;
    if (isOwn && this.#saved.code(variant, this.#language) === undefined) {
      this.#saved.save(variant, this.#language, this.editor.code);
      this.#tell({
        text: "The hints are of the other kind now, and your code came along. Starter gives a bot for them.",
      });
    } else {
      this.#openSaved();
    }
  }

  render(): TemplateResult {
    const { trouble } = this.#saved;
    return html`
      <div class="bar">
        <h2>Your bot</h2>
        <select class="input" aria-label="Language"
          @change=${(event: Event) => this.#choose((event.target as HTMLSelectElement).value as Language)}>
          ${LANGUAGE_NAMES.map((name) => html`<option value=${name} .selected=${live(name === this.#language)}>${LANGUAGES[name].label}</option>`)}
        </select>
        <div class="files">
          <button type="button" class="button" @click=${() => this.#replace(this.#starter, "the starter bot")}>
            ${icon("M5 12a7 7 0 1 0 2.5-5.4M5 4v4h4")}Starter</button>
          <input type="file" hidden ${ref(this.#picker)} @change=${(event: Event) => this.#openPicked(event.target as HTMLInputElement)}>
          <button type="button" class="button" @click=${() => this.#picker.value?.click()}>
            ${icon("M12 15V5M8 9l4-4 4 4M5 16v3h14v-3")}Open</button>
          <button type="button" class="button" @click=${() => this.#download()}>
            ${icon("M12 5v10M8 11l4 4 4-4M5 16v3h14v-3")}Download</button>
        </div>
      </div>
      <div role="status">
        ${trouble ? html`<p class="notice warning">${trouble}</p>` : nothing}
        ${
          this.#notice
            ? html`<p class="notice">${this.#notice.text}
                ${this.#notice.canUndo ? html`<button type="button" class="plain" @click=${() => this.editor.undo()}>Undo</button>` : nothing}</p>`
            : nothing
        }
      </div>
      ${this.editor.element}
      <p id="editor-keys" class="soft small">
        ${trouble ? nothing : "Saved in this browser as you type."} Ctrl+Enter runs it. Esc, then Tab, leaves the editor.
      </p>
    `;
  }

  get #starter(): string {
    return LANGUAGES[this.#language].starters[this.#variant];
  }

  #openSaved(): void {
    this.editor.open(
      this.#saved.code(this.#variant, this.#language) ?? this.#starter,
      this.#language,
    );
    this.#tell(undefined);
  }

  #choose(language: Language): void {
    this.#language = language;
    this.#saved.language = language;
    this.#openSaved();
  }

  #replace(code: string, source: string): void {
    const canUndo = code !== this.editor.code;
    if (canUndo) this.editor.replace(code);
    this.#tell({ text: `The editor holds ${source}.`, canUndo });
  }

  async #openPicked(picker: HTMLInputElement): Promise<void> {
    if (picker.files?.[0]) await this.#openFile(picker.files[0]);
    // Otherwise the same file, saved again, would be no change.
    picker.value = "";
  }

  async #openFile(file: File): Promise<void> {
    const extension = file.name.toLowerCase().match(/\.[^.]+$/)?.[0] ?? ".txt";
    const named = LANGUAGE_NAMES.find((name) => LANGUAGES[name].extensions.includes(extension));
    const refuse = (cause: string): void =>
      this.#tell({ text: `${file.name} was not opened: ${cause}` });
    if (!named && extension !== ".txt") {
      return refuse(
        "only JavaScript and Python run here. For any other language, use knight judge.",
      );
    }
    if (file.size > LARGEST_FILE) return refuse(`it is over ${LARGEST_FILE / 1000} kB.`);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return refuse("it could not be read.");
    if (named && named !== this.#language) this.#choose(named);
    this.#replace(decode(new Uint8Array(bytes)), file.name);
  }

  #download(): void {
    const name = `bot${LANGUAGES[this.#language].extensions[0]}`;
    saveFile(name, new Blob([this.editor.code], { type: "application/octet-stream" }));
  }

  #tell(notice: Notice | undefined): void {
    this.#notice = notice;
    this.#onUpdate();
  }
}

/** UTF-8, or the UTF-16 with a byte-order mark that some Windows tools write. */
function decode(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
