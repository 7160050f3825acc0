// The wasm that sweeps, reviews and judges. It is large, so it is fetched when first needed.

import instantiate from "#wasm/analysis";
import file from "#wasm/analysis.wasm?url";
import { WasmLoader } from "../../element/engine/loader";
import { download } from "../download";

export * from "#wasm/analysis";

/** As bytes, since streaming works only where the host knows wasm's media type. */
export const analysis = new WasmLoader(instantiate, () => download(file));
