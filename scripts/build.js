// `npm run build`: the package in dist/, and the static site in dist/site/.

import { setUpToolchain } from "./lib/toolchain.js";
import { buildWasm } from "./lib/wasm.js";
import { checkWeights } from "./lib/weights.js";

await setUpToolchain();
await buildWasm();
// Vite may have been installed only just now.
const { buildBundles } = await import("./lib/bundles.js");
await buildBundles();
checkWeights();
