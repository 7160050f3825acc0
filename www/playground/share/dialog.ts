import { html, nothing, render, type TemplateResult } from "lit";
import { readPalette } from "../../board/palette";
import { icon } from "../../element/icons";
import type { KnightSearch } from "../../element/knight-search";
import { readOptions } from "../../element/options";
import type { Session } from "../../element/session";
import { explain } from "../../engine/game";
import { saveFile } from "../../site/save-file";
import { Easel, type Look } from "./easel";
import { film, MOST_FRAMES } from "./film";
import { type Offer, type Offers, offersFor } from "./offers";
import "./dialog.css";

/** Pauses the board, and opens the dialog on its game and step. */
export function share(board: KnightSearch): void {
  const { session } = board;
  if (!session || document.querySelector("dialog.share")) return;
  board.pause();
  const options = readOptions(board);
  const look = { layers: options.layers, palette: readPalette(board, options.theme) };
  new ShareDialog(session, look).open();
}

/** One showing of the dialog. */
class ShareDialog {
  readonly #dialog = document.createElement("dialog");
  readonly #closing = new AbortController();
  readonly #offers: Offers;
  readonly #still: Easel;
  /** The last text that the visitor asked for, and whether it reached the clipboard. */
  #copy: { offer: Offer; hasWorked: boolean } | undefined;
  /** How much of the GIF is done, while it is being made. */
  #filmed: number | undefined;
  #pictureProblem = "";

  constructor(
    readonly session: Session,
    readonly look: Look,
  ) {
    this.#offers = offersFor(session, location.href.replace(/[?#].*/, ""));
    this.#still = new Easel(session, look, 2);
    this.#still.draw(session.step);
    Object.assign(this.#still.canvas, { role: "img", ariaLabel: session.sentence() });
  }

  open(): void {
    const dialog = this.#dialog;
    dialog.className = "share card";
    dialog.ariaLabel = "Share this game";
    // The contents fill the dialog, so only its backdrop is the dialog itself.
    dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
    dialog.addEventListener("close", () => {
      this.#closing.abort();
      dialog.remove();
    });
    // Back and Forward put another game on the board.
    addEventListener("hashchange", () => dialog.close(), { signal: this.#closing.signal });
    this.#render();
    document.body.append(dialog);
    dialog.showModal();
  }

  #render(): void {
    const { links, snippets } = this.#offers;
    const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
    const contents = html`<div class="sheet">
      <div class="title">
        <h2>Share this game</h2>
        <button type="button" class="button square" aria-label="Close" @click=${() => this.#dialog.close()}>
          ${icon("M6 6l12 12M18 6L6 18")}
        </button>
      </div>
      <div class="texts">${[...links, ...snippets].map((offer) => this.#offer(offer, snippets.includes(offer)))}</div>
      <div class="pictures">
        ${this.#pictures()}
        ${isLocal ? html`<p class="soft local">This playground runs on your own computer, so its links and snippets work only there. The pictures work anywhere.</p>` : nothing}
      </div>
    </div>`;
    render(contents, this.#dialog);
  }

  #offer(offer: Offer, isSnippet: boolean): TemplateResult {
    const { name, note, text } = offer;
    const hasWorked = this.#copy?.offer === offer ? this.#copy.hasWorked : undefined;
    const id = `share-${name.toLowerCase().replace(" ", "-")}`;
    const select = ({ target }: Event): void => (target as HTMLInputElement).select();
    return html`<div class="offer">
      <p>
        <label for=${id}>${name}</label>
        <span class="soft" ?hidden=${hasWorked !== undefined}>${note}</span>
        <span role="status" class=${hasWorked ? "won" : "lost"}>${
          hasWorked === undefined
            ? nothing
            : hasWorked
              ? "Copied."
              : "No clipboard here: copy the selected text."
        }</span>
      </p>
      ${
        isSnippet
          ? html`<textarea id=${id} class="input" readonly rows="3" .value=${text} @focus=${select}></textarea>`
          : html`<input id=${id} class="input" readonly .value=${text} @focus=${select}>`
      }
      <button type="button" class="button" aria-label="Copy the ${name.toLowerCase()}"
        @click=${() => this.#copyOut(offer, id)}>Copy</button>
    </div>`;
  }

  #pictures(): TemplateResult {
    const { step, lastStep } = this.session;
    const filmed = this.#filmed;
    return html`
      ${this.#still.canvas}
      <div class="saves">
        <button type="button" class="button primary"
          @click=${() => this.#save(`step-${step}.png`, () => this.#still.png())}>PNG of this step</button>
        <button type="button" class="button primary" aria-disabled=${filmed !== undefined}
          @click=${() => filmed === undefined && this.#save("game.gif", () => this.#film())}>GIF of the game</button>
      </div>
      ${filmed === undefined ? nothing : html`<progress aria-label="Making the GIF" value=${filmed}></progress>`}
      ${lastStep < MOST_FRAMES ? nothing : html`<p class="soft">A GIF has at most ${MOST_FRAMES} frames, so it skips some steps of this game.</p>`}
      ${this.#pictureProblem ? html`<p role="alert" class="lost">${this.#pictureProblem}</p>` : nothing}
    `;
  }

  async #copyOut(offer: Offer, fieldId: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(offer.text);
      this.#copy = { offer, hasWorked: true };
    } catch {
      // A frame or a plain http: page may have no clipboard at all.
      this.#copy = { offer, hasWorked: false };
      const field = this.#dialog.querySelector<HTMLInputElement>(`#${fieldId}`);
      field?.focus();
      field?.select();
    }
    this.#render();
  }

  async #film(): Promise<Blob> {
    const report = (share: number | undefined): void => {
      this.#filmed = share;
      this.#render();
    };
    report(0);
    try {
      return await film(new Easel(this.session, this.look, 1), report, this.#closing.signal);
    } finally {
      report(undefined);
    }
  }

  async #save(name: string, make: () => Promise<Blob>): Promise<void> {
    const { width, height } = this.session.view;
    this.#pictureProblem = "";
    try {
      saveFile(`knight-${width}x${height}-${name}`, await make());
    } catch (error) {
      this.#pictureProblem = `The picture was not made. ${explain(error)}`;
    }
    this.#render();
  }
}
