// Defines <knight-search>, and gives its public types. A page may include this twice.

import type { Point } from "../solver/solver.js";
import { KnightSearch as Implementation } from "./knight-search";

export type {
  KnightAnswerDetail,
  KnightEndDetail,
  KnightErrorDetail,
  KnightStepDetail,
} from "./events.js";

/** A game of Shadows of the Knight, to watch or to take part in. */
export interface KnightSearch extends HTMLElement {
  /** Resolves once the first game is computed. Rejects if the WebAssembly cannot run. */
  readonly ready: Promise<void>;
  /** The game's jumps. Setting them records a game, as the attribute does, and `null` undoes that. */
  get jumps(): Point[];
  set jumps(jumps: readonly Point[] | string | null);
  /** How many jumps are shown. A step past the end is the last. */
  step: number;
  /** The link to this game and step. Setting it shows the link's game. */
  link: string;
  /** Plays from the current step, or from the start if that is the last. */
  play(): void;
  /** Stays on the current step. */
  pause(): void;
}

export const KnightSearch: { prototype: KnightSearch; new (): KnightSearch } = Implementation;

if (!customElements.get("knight-search")) customElements.define("knight-search", KnightSearch);

declare global {
  interface HTMLElementTagNameMap {
    "knight-search": KnightSearch;
  }
}
