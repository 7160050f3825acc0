// The wasm that pages run, for the project's own use. All of it needs `await init()` first.

import instantiate, { Game, type GameView, type Purpose, readLink, writeLink } from "#wasm/core";
import packed from "#wasm/core-inline";
import { unpack, WasmLoader } from "./loader";

export * from "#wasm/core";

export const core = new WasmLoader(instantiate, () => unpack(packed));

const views = new WeakMap<Game, GameView>();

export function viewOf(game: Game): GameView {
  const view = views.get(game) ?? game.view();
  views.set(game, view);
  return view;
}

/** The part after `#` of a game's link for a purpose. */
export function linkOf(game: Game, purpose: Purpose, step?: number): string {
  return writeLink(game.params(purpose, step));
}

/** Throws if the link can show no game. */
export function gameAt(link: string): Game {
  return new Game(readLink(link));
}
