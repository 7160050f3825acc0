// `npm test`: every check, the quick ones first.

import { setUpBrowser } from "./lib/browsers.js";
import { run } from "./lib/run.js";
import { rustfmtArguments } from "./lib/rustfmt.js";
import { setUpToolchain } from "./lib/toolchain.js";

/** @type {import("./lib/browsers.js").Browser[]} */
const browsers = process.env.CI ? ["chromium", "firefox"] : ["chromium"];

await setUpToolchain({ forTests: true });
for (const browser of browsers) await setUpBrowser(browser);

check("cargo", rustfmtArguments("--check"));
check("biome", ["ci", "--error-on-warnings"]);
check("cargo", ["lint"]);
check("cargo", ["lint-wasm"]);
check("cargo", ["lint-embed"]);
check("cargo", ["check-fuzz"]);
check("cargo", ["doc", "--no-deps", "--no-default-features"], { RUSTDOCFLAGS: "-D warnings" });
check("cargo", ["test"]);
check("cargo", ["test-wasm"]);
check("node", ["scripts/build.js"]);
check("tsc", []);
check("publint", ["--strict"]);
check("playwright", [
  "test",
  ...["store", "node", "consumers", "serve", ...browsers].map((name) => `--project=${name}`),
]);

/** @type {typeof run} */
function check(command, args, env) {
  console.log(`\n$ ${[command, ...args].join(" ")}`);
  run(command, args, env);
}
