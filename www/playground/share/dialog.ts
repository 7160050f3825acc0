import { html, nothing, type TemplateResult } from "lit";
import { readPalette } from "../../element/board/palette";
import { icon, inputValue } from "../../element/controls/buttons";
import { viewOf } from "../../element/engine/core";
import { lastStep, shownStep } from "../../element/store/game";
import { sceneOf } from "../../element/store/scene";
import { errorMessage, type Message, say, t, translator } from "../../site/i18n";
import { saveFile } from "../../site/save-file";
import { isLocal, pageAddress } from "../address";
import { button, nameField, progressBar } from "../controls";
import { Panel, seed } from "../panel";
import type { PageState, PageStore } from "../state/page";
import { MAX_FRAMES, makeGif } from "./gif";
import { Renderer } from "./renderer";
import { omissions, pictureName, type SharedText, sharedState, sharedTexts } from "./texts";
import "./messages";
import "./dialog.css";

/** Opens the dialog on the page as it is now. */
export function share(store: PageStore): void {
  if (document.querySelector("dialog")) return;
  const dialog = document.createElement("dialog");
  Object.assign(dialog, { className: "share card", ariaLabel: t("share-title") });
  const closing = new AbortController();
  dialog.onmousedown = ({ target, detail }): void => {
    // The sheet fills the dialog, so only its backdrop is the dialog itself.
    if (target === dialog && detail < 2) dialog.close();
  };
  dialog.addEventListener("close", () => {
    closing.abort();
    dialog.remove();
  });
  // Back and Forward put another game on the board.
  addEventListener("hashchange", () => dialog.close(), { signal: closing.signal });
  const sheet = dialog.appendChild(new ShareSheet(store, closing.signal));
  document.body.append(dialog);
  sheet.updateComplete.then(() => dialog.showModal());
}

class ShareSheet extends Panel {
  static override properties = {
    copy: { state: true },
    progress: { state: true },
    failure: { state: true },
    instructions: { state: true },
  };

  /** The last text that the visitor asked for, and whether it reached the clipboard. */
  declare copy: { text: string; hasWorked: boolean } | undefined;
  /** How far a picture has got, while one is being made. */
  declare progress: number | undefined;
  declare failure: Message | undefined;
  /** The teacher's line for a class test. */
  declare instructions: string;
  /** Each time that the dialog opens, it sets new challenges. */
  readonly #seed = seed();
  /** The page as it was when the dialog opened. */
  readonly #shared: PageState;
  readonly #still: Renderer;

  constructor(
    store: PageStore,
    readonly closing: AbortSignal,
  ) {
    super();
    this.store = store;
    this.#shared = store.state;
    const state = sharedState(this.#shared);
    this.instructions = "";
    this.#still = this.#renderer(2);
    this.#still.draw(shownStep(state));
    this.#still.canvas.role = "img";
    this.#still.canvas.ariaLabel = this.#still.scene.translator.say(
      state.game.sentence(shownStep(state)),
    );
  }

  protected override render(): TemplateResult {
    const isIdle = this.progress !== undefined;
    const save = (kind: "png" | "gif"): TemplateResult =>
      button(kind === "png" ? t("share-png") : t("share-gif"), () => this.#save(kind), { isIdle });
    const page = { ...this.#shared, name: this.page.name };
    const leftOut = say(omissions(page));
    const options = { seed: this.#seed, instructions: this.instructions };
    const { main, more } = sharedTexts(page, pageAddress(), options);
    return html`
      <form method="dialog" class="bar">
        <h2>${t("share-title")}</h2>
        <button class="button square" aria-label=${t("share-close")}>${icon("M6 6l12 12M18 6L6 18")}</button>
      </form>
      ${main.map((text, index) => this.#text(text, index === 0 ? "primary" : ""))}
      <p class="soft small" ?hidden=${!leftOut}>${leftOut}</p>
      ${isLocal() ? html`<p class="notice warning">${t("share-local")}</p>` : nothing}
      <details><summary>${t("share-more")}</summary><div class="more">
      <div class="stack">${more.map((text) => this.#text(text))}</div>
      <div class="stack">
        ${this.#still.canvas}
        <div class="saves">${save("png")}${save("gif")}</div>
        ${isIdle ? progressBar({ label: t("share-making-gif"), fraction: this.progress }) : nothing}
        ${lastStep(sharedState(this.#shared)) < MAX_FRAMES ? nothing : html`<p class="soft">${t("share-gif-limit", { max: MAX_FRAMES })}</p>`}
        ${this.failure ? html`<p role="alert" class="lost">${t("share-picture-failed", { problem: this.failure })}</p>` : nothing}
      </div>
      </div></details>`;
  }

  async #save(kind: "png" | "gif"): Promise<void> {
    const report = (fraction: number): number => (this.progress = fraction);
    report(0);
    this.failure = undefined;
    try {
      const picture =
        kind === "png" ? this.#still.png() : makeGif(this.#renderer(1), report, this.closing);
      saveFile(pictureName(sharedState(this.#shared), kind), await picture);
    } catch (error) {
      this.failure = errorMessage(error);
    }
    this.progress = undefined;
  }

  #renderer(ratio: number): Renderer {
    const state = sharedState(this.#shared);
    const scene = sceneOf(state, new Set(this.#shared.layers), translator());
    return new Renderer(state.game, scene, readPalette(document.body, this.#shared.theme), ratio);
  }

  #text({ kind, note, text }: SharedText, style = ""): TemplateResult {
    const copy = this.copy?.text === text ? this.copy : undefined;
    const id = `share-${kind}`;
    const { say } = translator().for(viewOf(sharedState(this.#shared).game));
    const select = ({ target }: Event): void => (target as HTMLInputElement).select();
    const copyOut = async (): Promise<void> => {
      const field = document.getElementById(id) as HTMLInputElement;
      this.copy = { text, hasWorked: await copyField(field) };
    };
    const field = /[<\n]/.test(text)
      ? html`<textarea id=${id} class="input" readonly rows="3" .value=${text} @focus=${select}></textarea>`
      : html`<input id=${id} class="input" readonly .value=${text} @focus=${select}>`;
    return html`<div class="offer">
      <p>
        <label for=${id}>${t("share-name", { kind })}</label> <span class="soft" ?hidden=${copy}>${say(note)}</span>
        <span role="status" class=${copy?.hasWorked ? "won" : "lost"}>${copy && (copy.hasWorked ? t("share-copied") : t("share-not-copied"))}</span>
      </p>
      ${this.#options(kind)} ${field}
      <button type="button" class="button ${style}" aria-label=${t("share-copy-label", { kind })} @click=${copyOut}>${t("share-copy")}</button>
    </div>`;
  }

  #options(kind: SharedText["kind"]): TemplateResult | typeof nothing {
    if (kind === "result") return html`<p>${nameField(this.store)}</p>`;
    if (kind !== "test") return nothing;
    const instructions = t("share-instructions");
    return html`<p class="bar options">
      <input class="input" aria-label=${instructions} placeholder=${instructions} maxlength="200" autocomplete="off"
        @input=${(event: Event) => (this.instructions = inputValue(event))}>
      <a href="class.html" target="_blank">${t("share-collect")}</a>
    </p>`;
  }
}

/** Returns whether the field's text reached the clipboard. If not, the text is left selected. */
async function copyField(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no `navigator.clipboard`, and a frame may be denied it.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

customElements.define("knight-share", ShareSheet);
