import { LitElement, type PropertyDeclarations } from "lit";
import type { PageState, PageStore } from "./state/page";

/** A part of the playground. It lives in the page's own tree and styles, and renders its state. */
export class Panel extends LitElement {
  static override properties: PropertyDeclarations = { page: { state: true } };

  /** Set before the panel is put on the page. */
  declare store: PageStore;
  declare page: PageState;
  #unsubscribe: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.page = this.store.state;
    this.#unsubscribe = this.store.subscribe(() => {
      this.page = this.store.state;
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Asks the parent panels to scroll to the board, which on a phone may be off screen. */
  protected revealBoard(): void {
    this.dispatchEvent(new Event("reveal-board", { bubbles: true }));
  }
}

/** A random seed, passed to actions so that they stay pure. */
export function seed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
