import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { Variant } from "../../element/engine/core";
import { type Message, message, say, t } from "../../site/i18n";
import { saveFile } from "../../site/save-file";
import {
  botOf,
  type CodeState,
  type EarlierCode,
  editCode,
  openCode,
  replaceCode,
  switchBot,
} from "../bots/code";
import { Editor } from "../bots/editor";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "../bots/languages";
import { PYTHON_BYTES } from "../bots/sandbox/python-files";
import { sourceOf } from "../bots/starters";
import { button, type Choice, menu } from "../controls";
import { Panel } from "../panel";
import { blamedLine, botVariant, updateCode } from "../state/bot";

/** Five times what CodinGame accepts. */
const MAX_FILE_BYTES = 500_000;

/** The editor, with its language, its files and the code that was replaced in it. */
export class CodePanel extends Panel {
  static override properties = { refusal: { state: true } };

  /** Why the last file was not opened. */
  declare refusal: Message | undefined;

  readonly #picker = createRef<HTMLInputElement>();
  readonly #editor = new Editor({
    onEdit: (code, isReplaced) =>
      this.#change((state, variant) => (isReplaced ? replaceCode : editCode)(state, variant, code)),
    onRun: () => this.dispatchEvent(new Event("run")),
  });

  goToLine(line: number): void {
    this.#editor.goToLine(line);
  }

  protected override render(): TemplateResult {
    const { language, earlier, origin, storageError } = this.page.code;
    const { extensions } = LANGUAGES[language];
    const languages = LANGUAGE_NAMES.map((name): Choice => [name, LANGUAGES[name].label]);
    const versions = earlier.map((each, index): Choice => [String(index), describe(each)]);
    const warning =
      this.refusal ?? (storageError && message("bot-not-saved", { reason: storageError }));
    return html`
      <div class="bar">
        ${menu(t("bot-language"), languages, language, (name) => this.#change((state, variant) => switchBot(state, variant, variant, name as Language)))}
        ${earlier.length > 0 ? menu(t("bot-earlier"), [["", t("bot-earlier")], ...versions], "", (index) => this.#bringBack(Number(index))) : nothing}
        <div class="bar files">
          ${button(t("bot-starter"), () => this.#open(language), { path: "M5 12a7 7 0 1 0 2.5-5.4M5 4v4h4" })}
          <input type="file" hidden ${ref(this.#picker)} @change=${(event: Event) => this.#openPicked(event.target as HTMLInputElement)}>
          ${button(t("bot-open"), () => this.#picker.value?.click(), { path: "M12 15V5M8 9l4-4 4 4M5 16v3h14v-3" })}
          ${button(t("bot-download"), () => saveFile(`bot${extensions[0]}`, new Blob([this.#code], { type: "application/octet-stream" })), { path: "M12 5v10M8 11l4 4 4-4M5 16v3h14v-3" })}
        </div>
      </div>
      <div class="stack" role="status">
        ${warning && html`<p class="notice warning">${say(warning)}</p>`}
        ${origin === "carried" && earlier.length > 0 ? html`<p class="notice">${t("bot-code-moved")}</p>` : nothing}
        ${origin === "example" ? html`<p class="notice">${t("bot-example-opened")}</p>` : nothing}
      </div>
      ${this.#editor.element}
      <p id="editor-keys" class="soft small">${storageError ? nothing : t("bot-saved")} ${t("bot-keys")} ${language === "python" ? t("bot-python-size", { megabytes: Math.round(PYTHON_BYTES / 1e6) }) : nothing}</p>`;
  }

  protected override updated(): void {
    const { language, isFromStorage } = this.page.code;
    this.#editor.show(this.#code, botVariant(this.page), language, isFromStorage);
    this.#editor.markLine(blamedLine(this.page));
  }

  get #code(): string {
    const variant = botVariant(this.page);
    return sourceOf(botOf(this.page.code, variant), variant);
  }

  #change(change: (state: CodeState, variant: Variant) => CodeState): void {
    this.refusal = undefined;
    this.store.dispatch(updateCode, (state) => change(state, botVariant(this.page)));
  }

  #open(language: Language, code?: string): void {
    this.#change((state, variant) => openCode(state, variant, language, code));
  }

  #bringBack(index: number): void {
    const earlier = this.page.code.earlier[index];
    const language = LANGUAGE_NAMES.find((name) => earlier?.key.endsWith(name));
    if (earlier && language) this.#open(language, earlier.code);
  }

  #openPicked(picker: HTMLInputElement): void {
    const [file] = picker.files ?? [];
    // Otherwise the same file, saved again, would be no change.
    picker.value = "";
    if (!file) return;
    const extension = file.name.toLowerCase().match(/\.[^.]+$/)?.[0] ?? ".txt";
    const named = LANGUAGE_NAMES.find((name) => LANGUAGES[name].extensions.includes(extension));
    const reader = new FileReader();
    reader.onload = (): void =>
      this.#open(named ?? this.page.code.language, String(reader.result).replaceAll("\r\n", "\n"));
    reader.onerror = (): Message =>
      (this.refusal = message("bot-file-unreadable", { file: file.name }));
    if (!named && extension !== ".txt")
      this.refusal = message("bot-file-other-language", { file: file.name });
    else if (file.size > MAX_FILE_BYTES)
      this.refusal = message("bot-file-too-large", {
        file: file.name,
        kilobytes: MAX_FILE_BYTES / 1000,
      });
    else reader.readAsText(file);
  }
}

function describe({ key, code }: EarlierCode): string {
  const lines = code.trim().split("\n");
  const [variant = "", language] = key.split(".");
  return t("bot-earlier-option", {
    start: lines[0]?.slice(0, 30) ?? "",
    lines: lines.length,
    variant,
    language: LANGUAGES[language as Language].label,
  });
}

customElements.define("knight-code", CodePanel);
