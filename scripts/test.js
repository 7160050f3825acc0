// `npm test`: the checks. `--all` adds Firefox, WebKit and the code for Windows and macOS.

import { parseArgs } from "node:util";
import { setUpBrowser, setUpWebKit } from "./lib/browsers.js";
import { runSideBySide } from "./lib/checks.js";
import { run } from "./lib/run.js";
import { rustfmtArguments } from "./lib/rustfmt.js";
import { setUpTarget, setUpToolchain } from "./lib/toolchain.js";

/** @typedef {import("./lib/checks.js").Check} Check */

const { all } = parseArgs({ options: { all: { type: "boolean" } } }).values;

await setUpToolchain({ forTests: true });
await setUpBrowser("chromium");
if (all) {
  await setUpBrowser("firefox");
  await setUpWebKit();
  await setUpTarget("x86_64-pc-windows-msvc");
  await setUpTarget("aarch64-apple-darwin");
}

/** @type {(...args: string[]) => Check} */
const cargo = (...args) => [
  "cargo",
  args,
  { CARGO_TERM_QUIET: "true", RUSTDOCFLAGS: "-D warnings" },
];

// Most of the build runs on one core, which leaves the others to Cargo.
await runSideBySide(
  [
    cargo(...rustfmtArguments("--check")),
    cargo("lint"),
    cargo("lint-wasm"),
    cargo("lint-embed"),
    ...(all ? [cargo("lint-systems")] : []),
    cargo("check-fuzz"),
    cargo("doc", "--no-deps", "--no-default-features"),
    cargo("test"),
    // A quiet Cargo would pass `--quiet` on to the runner, which refuses it.
    ["cargo", ["test-wasm"]],
  ],
  [
    ["biome", ["ci", "--error-on-warnings"]],
    ["node", ["scripts/build.js"]],
    ["tsc", []],
    ["publint", ["--strict"]],
  ],
);

const projects = all ? [] : ["store", "node", "consumers", "serve", "chromium"];
console.log("$ playwright test");
run("playwright", ["test", ...projects.map((name) => `--project=${name}`)]);
