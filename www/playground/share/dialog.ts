import { html, nothing, type TemplateResult } from "lit";
import { readPalette } from "../../element/board/palette";
import { icon, inputValue } from "../../element/controls/buttons";
import { lastStep, shownStep } from "../../element/store/game";
import { sceneOf } from "../../element/store/scene";
import { saveFile } from "../../site/save-file";
import { isLocal, pageAddress } from "../address";
import { button, nameField, progressBar } from "../controls";
import { Panel, seed } from "../panel";
import type { PageState, PageStore } from "../state/page";
import * as wording from "../wording/share";
import { MOST_FRAMES, makeGif } from "./gif";
import { Renderer } from "./renderer";
import { pictureName, type SharedText, sharedState, sharedTexts } from "./texts";
import "./dialog.css";

/** Opens the dialog on the page as it is now. */
export function share(store: PageStore): void {
  if (document.querySelector("dialog")) return;
  const dialog = document.createElement("dialog");
  Object.assign(dialog, { className: "share card", ariaLabel: wording.title });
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
  declare failure: string | undefined;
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
    this.#still.canvas.ariaLabel = state.game.sentence(shownStep(state));
  }

  protected override render(): TemplateResult {
    const isIdle = this.progress !== undefined;
    const save = (kind: "png" | "gif"): TemplateResult =>
      button(wording.pictures[kind], () => this.#save(kind), { isIdle });
    const page = { ...this.#shared, name: this.page.name };
    const leftOut = wording.leftOut(page.tab, !!page.botSide, !!sharedState(page).framing);
    const options = { seed: this.#seed, instructions: this.instructions };
    const { main, more } = sharedTexts(page, pageAddress(), options);
    return html`
      <form method="dialog" class="bar">
        <h2>${wording.title}</h2>
        <button class="button square" aria-label=${wording.close}>${icon("M6 6l12 12M18 6L6 18")}</button>
      </form>
      ${main.map((text, index) => this.#text(text, index === 0 ? "primary" : ""))}
      <p class="soft small" ?hidden=${!leftOut}>${leftOut}</p>
      ${isLocal() ? html`<p class="notice warning">${wording.isLocal}</p>` : nothing}
      <details><summary>${wording.more}</summary><div class="more">
      <div class="stack">${more.map((text) => this.#text(text))}</div>
      <div class="stack">
        ${this.#still.canvas}
        <div class="saves">${save("png")}${save("gif")}</div>
        ${isIdle ? progressBar({ label: wording.makingGif, fraction: this.progress }) : nothing}
        ${lastStep(sharedState(this.#shared)) < MOST_FRAMES ? nothing : html`<p class="soft">${wording.skipsSteps(MOST_FRAMES)}</p>`}
        ${this.failure ? html`<p role="alert" class="lost">${this.failure}</p>` : nothing}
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
      this.failure = wording.pictureFailed(error);
    }
    this.progress = undefined;
  }

  #renderer(ratio: number): Renderer {
    const state = sharedState(this.#shared);
    const scene = sceneOf(state, new Set(this.#shared.layers));
    return new Renderer(state.game, scene, readPalette(document.body, this.#shared.theme), ratio);
  }

  #text({ name, title = name, note, text }: SharedText, kind = ""): TemplateResult {
    const copy = this.copy?.text === text ? this.copy : undefined;
    const id = `share-${name.toLowerCase().replaceAll(" ", "-")}`;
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
        <label for=${id}>${title}</label> <span class="soft" ?hidden=${copy}>${note}</span>
        <span role="status" class=${copy?.hasWorked ? "won" : "lost"}>${copy && (copy.hasWorked ? wording.copied : wording.noClipboard)}</span>
      </p>
      ${this.#options(name)} ${field}
      <button type="button" class="button ${kind}" aria-label=${wording.copyThe(name)} @click=${copyOut}>${wording.copy}</button>
    </div>`;
  }

  #options(name: string): TemplateResult | typeof nothing {
    if (name === wording.texts.result.name) return html`<p>${nameField(this.store)}</p>`;
    if (name !== wording.classTest.name) return nothing;
    const { instructions, collect } = wording.classTest;
    return html`<p class="bar options">
      <input class="input" aria-label=${instructions} placeholder=${instructions} maxlength="200" autocomplete="off"
        @input=${(event: Event) => (this.instructions = inputValue(event))}>
      <a href="class.html" target="_blank">${collect}</a>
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
