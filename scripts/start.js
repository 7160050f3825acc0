// `npm start`: builds the wasm and serves the playground. Arguments after `--` go to Vite.

import { run } from "./lib/run.js";
import { setUpToolchain } from "./lib/toolchain.js";
import { buildWasm } from "./lib/wasm.js";

setUpToolchain();
await buildWasm();
run("vite", process.argv.slice(2));
