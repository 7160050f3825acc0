// `npm test`: the checks. `--all` adds Firefox, WebKit and the code for Windows and macOS.

import { parseArgs } from "node:util";
import { run } from "./shell.js";

const { all } = parseArgs({ options: { all: { type: "boolean" } } }).values;

// Compiling incrementally makes a first run a fifth slower.
process.env.CARGO_INCREMENTAL ??= "0";
await run(`node scripts/setup.js --tests ${all ? "--all" : ""}`);
// Much of each list runs on one core, so the two run side by side.
await run("run-p --aggregate-output --silent test:rust test:build");
if (all)
  await run(
    "cargo clippy --quiet --workspace --target x86_64-pc-windows-msvc --target aarch64-apple-darwin --all-targets -- -D warnings",
  );
const projects = all ? [] : ["store", "node", "consumers", "command", "chromium"];
await run(`playwright test ${projects.map((name) => `--project=${name}`).join(" ")}`);
