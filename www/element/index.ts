// Defines <knight-search>. A page may include this twice.

import { KnightSearch } from "./knight-search";

export type {
  KnightAnswerDetail,
  KnightEndDetail,
  KnightErrorDetail,
  KnightStepDetail,
} from "./events";
export { KnightSearch };

if (!customElements.get("knight-search")) customElements.define("knight-search", KnightSearch);

declare global {
  interface HTMLElementTagNameMap {
    "knight-search": KnightSearch;
  }
}
