// Builds the package when another project installs it from git or from a folder.

import { relative } from "node:path";
import { root } from "./lib/run.js";
import { setUpToolchain } from "./lib/toolchain.js";
import { buildEmbedWasm } from "./lib/wasm.js";

// npm also runs this after each install in the checkout itself, where minutes of compiling would
// be a surprise, and for `npm pack`, where `prepack` has just built everything.
const project = process.env.npm_config_local_prefix ?? root;
if (relative(project, root) !== "") {
  await setUpToolchain();
  await buildEmbedWasm();
  const { buildPackage } = await import("./lib/bundles.js");
  await buildPackage();
}
