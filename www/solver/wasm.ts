// The wasm that has only the solver and the referee.

import instantiate from "#wasm/solver";
import packed from "#wasm/solver-inline";
import { unpack, WasmLoader } from "../element/engine/loader";

export * from "#wasm/solver";

export const core = new WasmLoader(instantiate, () => unpack(packed));
