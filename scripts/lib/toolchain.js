// Installs what a build needs beyond rustup, a C compiler and Node.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail, findOnPath, output, root } from "./run.js";
import { runQuietly, runStep, step } from "./step.js";
import { installTools } from "./tools/install.js";
import { toolsFor } from "./tools/list.js";
import { isOlder, oldestRust } from "./versions.js";

/**
 * @param {{ forTests?: boolean }} [options] the tests also need linters and a runner for wasm
 * @returns {Promise<void>}
 */
export async function setUpToolchain({ forTests = false } = {}) {
  checkPrerequisites();
  const installing = startInstallingPackages();
  await setUpTarget("wasm32-unknown-unknown");
  const { wasmPack, wasmBindgen, testRunner } = toolsFor();
  await installTools([wasmPack, wasmBindgen, ...(forTests ? [testRunner] : [])]);
  if (forTests) await setUpLinters();
  if (installing) await step("Installing the npm packages", () => installing);
}

/**
 * @param {string} target
 * @returns {Promise<void>}
 */
export async function setUpTarget(target) {
  if (existsSync(output("rustc", ["--print", "target-libdir", "--target", target]) ?? "")) return;
  await runStep(`Installing Rust's ${target} target`, "rustup", ["target", "add", target]);
}

/** @returns {void} */
function checkPrerequisites() {
  const { node } = process.versions;
  // What Vite runs on.
  if (isOlder(node, node.startsWith("20.") ? "20.19" : "22.12"))
    fail("Install Node 20.19, or 22.12 or later: https://nodejs.org");
  const needed = oldestRust();
  const rust = output("rustc", ["--version"])?.split(" ")[1];
  if (!rust) fail("Install Rust with rustup: https://rustup.rs");
  if (isOlder(rust, needed)) fail(`Install Rust ${needed} or later with \`rustup update stable\`.`);
  if (process.platform !== "win32" && !findOnPath(["cc"])) {
    fail("Install a C compiler, such as Debian's build-essential or Xcode's command line tools.");
  }
}

/**
 * It mostly waits for the network, so it runs behind the other steps.
 * @returns {Promise<void> | undefined} nothing if the packages are there already
 */
function startInstallingPackages() {
  /** @type {(path: string) => number} */
  const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") >= changed("package-lock.json")) return undefined;
  const flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  return runQuietly("npm", ["ci", ...flags]);
}

/** @returns {Promise<void>} */
async function setUpLinters() {
  if (output("cargo", ["fmt", "--version"]) && output("cargo", ["clippy", "--version"])) return;
  const add = ["component", "add", "rustfmt", "clippy"];
  await runStep("Installing rustfmt and clippy", "rustup", add);
}
