// `npm start`: builds the wasm and serves the playground. Arguments after `--` go to Vite.

import { run } from "./lib/run.js";
import { setUpToolchain } from "./lib/toolchain.js";
import { buildDraftWasm } from "./lib/wasm.js";

await setUpToolchain();
await buildDraftWasm();
run("vite", process.argv.slice(2));
