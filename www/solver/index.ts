// The package's public JavaScript interface. It touches no DOM, so it runs in workers and in Node.

import { core } from "./wasm";

export type { Point, SearchArea, SolverOptions, Strategy, Variant } from "./solver.js";
export { Solver } from "./solver.js";

/** Loads the WebAssembly core. It is safe to call twice, or at the same time. */
export async function init(): Promise<void> {
  await core.load();
}
