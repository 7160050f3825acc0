import type { ReactiveController, ReactiveElement } from "lit";
import { type Theme, watchScheme } from "../board/preferences";
import type { KnightSearch } from "../element/knight-search";
import { readOptions } from "../element/options";
import { mainBoard } from "../site/tool";

/** The playground's own board, for a part of the page that follows its theme, layers and aids. */
export class BoardWatch implements ReactiveController {
  readonly #update = (): void => this.host.requestUpdate();
  readonly #observer = new MutationObserver(this.#update);
  #connection: AbortController | undefined;
  board: KnightSearch | undefined;

  constructor(readonly host: ReactiveElement) {
    host.addController(this);
  }

  get theme(): Theme {
    return this.board ? readOptions(this.board).theme : "auto";
  }

  hostUpdate(): void {
    if (this.board || !this.host.isConnected) return;
    this.board = mainBoard();
    if (this.board)
      this.#observer.observe(this.board, { attributeFilter: ["theme", "layers", "no-aids"] });
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    watchScheme(this.#update, this.#connection.signal);
    this.#update();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#observer.disconnect();
    this.board = undefined;
  }
}
