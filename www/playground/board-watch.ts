import type { ReactiveController, ReactiveElement } from "lit";
import type { KnightSearch } from "../element/knight-search";

const DARK = "(prefers-color-scheme: dark)";

/** The playground's own board, for a part of the page that follows its theme, layers and aids. */
export class BoardWatch implements ReactiveController {
  readonly #update = (): void => this.host.requestUpdate();
  readonly #observer = new MutationObserver(this.#update);
  #scheme: MediaQueryList | undefined;
  board: KnightSearch | undefined;

  constructor(readonly host: ReactiveElement) {
    host.addController(this);
  }

  get isDark(): boolean {
    const theme = this.board?.getAttribute("theme");
    return theme === "dark" || (theme !== "light" && matchMedia(DARK).matches);
  }

  hostUpdate(): void {
    if (this.board || !this.host.isConnected) return;
    this.board = document.querySelector<KnightSearch>("main > knight-search") ?? undefined;
    if (this.board)
      this.#observer.observe(this.board, { attributeFilter: ["theme", "layers", "no-aids"] });
  }

  hostConnected(): void {
    this.#scheme = matchMedia(DARK);
    this.#scheme.addEventListener("change", this.#update);
    this.#update();
  }

  hostDisconnected(): void {
    this.#scheme?.removeEventListener("change", this.#update);
    this.#observer.disconnect();
    this.board = undefined;
  }
}
