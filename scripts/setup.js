// `npm run setup`: says what the machine lacks for a build, and installs it. With `--tests` that
// includes what the tests need, and with `--all` what every check needs.

import { existsSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { fail, output, run } from "./shell.js";
import { systemPackages } from "./system-packages.js";
import { linkWasmTools, wasmTools } from "./wasm-tools.js";

/** @typedef {{ name: string, install: () => Promise<void> }} Installation */

const { tests, all } = parseArgs({
  options: { tests: { type: "boolean" }, all: { type: "boolean" } },
}).values;

if (!output("rustup --version")) fail("Install Rust with rustup: https://rustup.rs");
if (process.platform !== "win32" && !output("cc --version")) {
  fail("Install a C compiler, such as Debian's build-essential or Xcode's command line tools.");
}

const otherSystems = all ? ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"] : [];
const packages = npmPackages();
const rust = rustParts(["wasm32-unknown-unknown", ...otherSystems]);
const tools = wasmTools();
const system = tests ? await systemPackages(!!all) : [];

const names = [...packages, ...rust, ...tools, ...system].map(({ name }) => `\n  ${name}`);
if (names.length > 0) console.error(`Installing, once:${names.join("")}\n`);

// npm mostly waits for the network, so it runs beside the rest.
await Promise.all([install(packages), install([...rust, ...tools])]);
await install(system);
linkWasmTools();

/** @type {(installations: Installation[]) => Promise<void>} */
async function install(installations) {
  for (const installation of installations) await installation.install();
}

/** @type {() => Installation[]} */
function npmPackages() {
  /** @type {(path: string) => number} */
  const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") >= changed("package-lock.json")) return [];
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error";
  return [{ name: "the npm packages", install: () => run(command) }];
}

/**
 * rustup installs all that rust-toolchain.toml names by itself, unless that is switched off.
 * @type {(targets: string[]) => Installation[]}
 */
function rustParts(targets) {
  /** @type {(name: string, command: string) => Installation} */
  const part = (name, command) => ({ name, install: () => run(`rustup --quiet ${command}`) });
  /** @type {(target: string) => boolean} */
  const lacks = (target) =>
    !existsSync(output(`rustc --print target-libdir --target ${target}`) ?? "");
  const lacksLinters =
    tests && !(output("cargo fmt --version") && output("cargo clippy --version"));
  return [
    ...(output("rustc --version") ? [] : [part("the pinned Rust", "toolchain install")]),
    ...(lacksLinters ? [part("rustfmt and clippy", "component add rustfmt clippy")] : []),
    ...targets
      .filter(lacks)
      .map((target) => part(`Rust's ${target} target`, `target add ${target}`)),
  ];
}
