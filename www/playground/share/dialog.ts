import { Task, TaskStatus } from "@lit/task";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { readPalette } from "../../board/palette";
import { icon } from "../../controls/buttons";
import { gameOf } from "../../engine/core";
import { saveFile } from "../../site/save-file";
import { lastStep, shownStep } from "../../store/game";
import { sceneOf } from "../../store/scene";
import * as wording from "../../wording/share";
import { isLocal, pageAddress } from "../address";
import { button, progressBar } from "../controls";
import { type PageState, tabOf } from "../state/page";
import { MOST_FRAMES, makeGif } from "./gif";
import { Renderer } from "./renderer";
import { pictureName, type SharedText, sharedTexts } from "./texts";
import "./dialog.css";

/** Opens the dialog on the page as it is now. */
export function share(page: PageState): void {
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
  const sheet = dialog.appendChild(new ShareSheet(page, closing.signal));
  document.body.append(dialog);
  sheet.updateComplete.then(() => dialog.showModal());
}

class ShareSheet extends LitElement {
  static override properties = { copy: { state: true }, gifProgress: { state: true } };

  /** The last text that the visitor asked for, and whether it reached the clipboard. */
  declare copy: { name: string; hasWorked: boolean } | undefined;
  declare gifProgress: number;

  readonly #still: Renderer;
  readonly #saving = new Task(this, async ([kind]: readonly ["png" | "gif"]) => {
    const name = pictureName(tabOf(this.page).game, kind);
    const report = (fraction: number): number => (this.gifProgress = fraction);
    report(0);
    if (kind === "png") saveFile(name, await this.#still.png());
    else saveFile(name, await makeGif(this.#renderer(1), report, this.closing));
  });

  constructor(
    readonly page: PageState,
    readonly closing: AbortSignal,
  ) {
    super();
    const { game } = tabOf(page);
    this.#still = this.#renderer(2);
    this.#still.draw(shownStep(game));
    Object.assign(this.#still.canvas, {
      role: "img",
      ariaLabel: gameOf(game.words).sentence(shownStep(game)),
    });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { status, error } = this.#saving;
    const isIdle = status === TaskStatus.PENDING;
    const save = (kind: "png" | "gif"): TemplateResult =>
      button(wording.pictures[kind], () => this.#saving.run([kind]), {
        isIdle,
      });
    const [lead, ...others] = sharedTexts(this.page, pageAddress());
    return html`
      <form method="dialog" class="bar">
        <h2>${wording.title}</h2>
        <button class="button square" aria-label=${wording.close}>${icon("M6 6l12 12M18 6L6 18")}</button>
      </form>
      ${lead && this.#text(lead, "primary")}
      ${isLocal() ? html`<p class="notice warning">${wording.isLocal}</p>` : nothing}
      <details><summary>${wording.more}</summary><div class="more">
      <div class="stack">${others.map((text) => this.#text(text))}</div>
      <div class="stack">
        ${this.#still.canvas}
        <div class="saves">${save("png")}${save("gif")}</div>
        ${isIdle ? progressBar({ label: wording.makingGif, fraction: this.gifProgress }) : nothing}
        ${lastStep(tabOf(this.page).game) < MOST_FRAMES ? nothing : html`<p class="soft">${wording.skipsSteps(MOST_FRAMES)}</p>`}
        ${status === TaskStatus.ERROR ? html`<p role="alert" class="lost">${wording.pictureFailed(error)}</p>` : nothing}
      </div>
      </div></details>`;
  }

  #renderer(ratio: number): Renderer {
    const { game } = tabOf(this.page);
    const scene = sceneOf(game, new Set(this.page.layers));
    return new Renderer(game.words, scene, readPalette(document.body, this.page.theme), ratio);
  }

  #text({ name, note, text }: SharedText, kind = ""): TemplateResult {
    const copy = this.copy?.name === name ? this.copy : undefined;
    const id = `share-${name.toLowerCase().replace(" ", "-")}`;
    const select = ({ target }: Event): void => (target as HTMLInputElement).select();
    const copyOut = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(text);
        this.copy = { name, hasWorked: true };
      } catch {
        // A frame or a plain http: page may have no clipboard at all.
        this.copy = { name, hasWorked: false };
        document.getElementById(id)?.focus();
      }
    };
    return html`<div class="offer">
      <p>
        <label for=${id}>${name}</label> <span class="soft" ?hidden=${copy}>${note}</span>
        <span role="status" class=${copy?.hasWorked ? "won" : "lost"}>${copy && (copy.hasWorked ? wording.copied : wording.noClipboard)}</span>
      </p>
      ${
        text.includes("<") || text.includes("\n")
          ? html`<textarea id=${id} class="input" readonly rows="3" .value=${text} @focus=${select}></textarea>`
          : html`<input id=${id} class="input" readonly .value=${text} @focus=${select}>`
      }
      <button type="button" class="button ${kind}" aria-label=${wording.copyThe(name)} @click=${copyOut}>${wording.copy}</button>
    </div>`;
  }
}

customElements.define("knight-share", ShareSheet);
