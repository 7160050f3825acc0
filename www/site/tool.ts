import { LitElement } from "lit";
import type { GameView, Words } from "../engine/game";

/** The game on the playground's board. */
export interface CurrentGame {
  view: GameView;
  /** Its level and strategy, spelt out, without jumps. */
  level: Words;
}

/** A game for the playground to show. */
export interface ShowGame {
  words: Words;
  /** Text for the list of turns, by step: what a bot wrote while it chose that step's jump. */
  notes?: readonly (string | undefined)[] | undefined;
}

/** A panel of the playground that loads on demand. It lives in the page's own tree and styles. */
export abstract class Tool extends LitElement {
  static override properties = { game: { attribute: false } };

  /** Set before the first render, and again for each new game, though not for each step. */
  declare game: CurrentGame;

  /** Without a `step` among its words, the game plays from the start. */
  protected show(words: Words, notes?: ShowGame["notes"]): void {
    this.dispatchEvent(
      new CustomEvent<ShowGame>("show-game", { detail: { words, notes }, bubbles: true }),
    );
  }

  /** On a phone the board is below the tool, and beside a long tool it may be above the screen. */
  protected revealBoard(): void {
    document.querySelector("main > knight-search")?.scrollIntoView({ block: "nearest" });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
