// Compiles tools as the dependencies of one package, so that what they share is compiled once.

import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EXE } from "../run.js";
import { runQuietly } from "../step.js";
import { lockedVersion } from "../versions.js";
import { CACHE, keep } from "./cache.js";

/** @typedef {import("./list.js").Tool} Tool */

/**
 * @param {Tool[]} tools
 * @param {import("../step.js").Progress} progress
 * @returns {Promise<void>}
 */
export async function compile(tools, progress) {
  // It stays until the work is done, so an interrupted run goes on where it stopped.
  const folder = join(CACHE, "compiling");
  const parts = tools.map((tool) => ({ tool, ...recipe(tool) }));
  mkdirSync(join(folder, "src"), { recursive: true });
  writeFileSync(join(folder, "Cargo.toml"), manifest(parts.flatMap((part) => part.dependencies)));
  copyFileSync(new URL("bindgen.rs", import.meta.url), join(folder, "src", "main.rs"));
  const places = ["--manifest-path", join(folder, "Cargo.toml"), "--target-dir", folder];
  const targets = parts.flatMap(({ crate, bin }) => ["--package", crate, "--bin", bin]);
  await runQuietly("cargo", ["build", ...places, ...targets], progress);
  for (const { tool, bin } of parts) keep(tool, join(folder, "debug", bin + EXE));
  rmSync(folder, { recursive: true, force: true });
}

/**
 * @param {Tool} tool
 * @returns {{ crate: string, bin: string, dependencies: string[] }}
 */
function recipe({ program, crate, version }) {
  /** @type {(name: string) => string} */
  const exactly = (name) => `${name} = { version = "=${version}", default-features = false }`;
  if (program !== "wasm-bindgen") return { crate, bin: program, dependencies: [exactly(crate)] };
  // The package's own program: see bindgen.rs.
  const clap = 'clap = { version = "4", features = ["derive"] }';
  const dependencies = ['anyhow = "1"', clap, exactly("wasm-bindgen-cli-support")];
  return { crate: "bindgen", bin: "bindgen", dependencies };
}

/**
 * Without optimising or debug information, the tools are quickest to make, and fast enough.
 * @param {string[]} dependencies
 * @returns {string}
 */
function manifest(dependencies) {
  return `[package]
name = "bindgen"
version = "${lockedVersion("wasm-bindgen")}"
edition = "2024"

[dependencies]
${dependencies.join("\n")}

[profile.dev]
debug = false
debug-assertions = false
incremental = false

[workspace]
`;
}
