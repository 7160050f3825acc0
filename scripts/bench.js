// `npm run bench`: the figures in docs/performance.md. Run it on a machine that is otherwise idle.

import { setUpBrowser } from "./lib/browsers.js";
import { run } from "./lib/run.js";
import { setUpToolchain } from "./lib/toolchain.js";

await setUpToolchain();
await setUpBrowser("chromium");
run("node", ["scripts/build.js"]);
run("cargo", ["bench", "--bench=solver", "--bench=table"]);
run("node", ["benches/wasm.js"]);
run("cargo", ["build", "--release"]);
run("node", ["benches/against-native.js"]);
run("node", ["benches/page.js"]);
run("node", ["benches/analysis.js"]);
run("node", ["benches/serve.js"]);
run("node", ["benches/weight.js"]);
