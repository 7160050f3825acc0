// The wasm that pages run, for the project's own use. All of it needs `await init()` first.

import instantiate, { Game, type GameView, type Words } from "#wasm/core";
import packed from "#wasm/core-inline";
import { WasmLoader } from "./loader";

export * from "#wasm/core";

/** It is inside the script, as base64 of gzip. */
export const core = new WasmLoader(instantiate, () => {
  const gzipped = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
});

const games = new WeakMap<Words, Game>();
const views = new WeakMap<Words, GameView>();

/** The game that some words name. It is played through once for each object of words. */
export function gameOf(words: Words): Game {
  const game = games.get(words) ?? new Game(words);
  games.set(words, game);
  return game;
}

export function viewOf(words: Words): GameView {
  const view = views.get(words) ?? gameOf(words).view();
  views.set(words, view);
  return view;
}

/** Frees a game's memory ahead of the garbage collector. A later use plays it through again. */
export function release(words: Words): void {
  games.get(words)?.free();
  games.delete(words);
}
