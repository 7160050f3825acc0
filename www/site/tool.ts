import { LitElement } from "lit";
import type { KnightSearch } from "../element/knight-search";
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

/** Asks the playground round an element to show a game. */
export function showGame(from: Element, detail: ShowGame): void {
  from.dispatchEvent(new CustomEvent<ShowGame>("show-game", { detail, bubbles: true }));
}

/** The playground's own board, as against those inside a panel. */
export function mainBoard(): KnightSearch | undefined {
  return document.querySelector<KnightSearch>("main > knight-search") ?? undefined;
}

/** A panel of the playground that loads on demand. It lives in the page's own tree and styles. */
export abstract class Tool extends LitElement {
  static override properties = { game: { attribute: false } };

  /** Set before the first render, and again for each new game, though not for each step. */
  declare game: CurrentGame;

  /** Without a `step` among its words, the game plays from the start. */
  protected show(words: Words, notes?: ShowGame["notes"]): void {
    showGame(this, { words, notes });
  }

  /** On a phone the board is below the tool, and beside a long tool it may be above the screen. */
  protected revealBoard(): void {
    mainBoard()?.scrollIntoView({ block: "nearest" });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
