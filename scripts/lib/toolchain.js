// Installs what a build needs beyond rustup, a C compiler and Node.

import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { addToPath, attempt, fail, findOnPath, output, root, run } from "./run.js";

const WASM_PACK = "0.15.1";
const WASM_TARGET = "wasm32-unknown-unknown";
const CACHE = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
  "shadows-of-the-knight",
);

/** @returns {void} */
export function setUpToolchain() {
  checkPrerequisites();
  installPackages();
  if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "")) {
    addWithRustup(["target", "add", WASM_TARGET], "Rust's WebAssembly target");
  }
  // npm's wasm-pack downloads from GitHub, and wasm-pack does so for wasm-bindgen. Cargo needs only
  // its registry. The command line of wasm-bindgen must match the crate exactly.
  installCrate("wasm-pack", "wasm-pack", WASM_PACK, []);
  installCrate("wasm-bindgen-cli", "wasm-bindgen", lockedVersion("wasm-bindgen"), [
    "--no-default-features",
    "--bin=wasm-bindgen",
    "--bin=wasm-bindgen-test-runner",
  ]);
}

/** @returns {void} */
export function setUpLinters() {
  if (!output("cargo", ["fmt", "--version"]) || !output("cargo", ["clippy", "--version"])) {
    addWithRustup(["component", "add", "rustfmt", "clippy"], "rustfmt and clippy");
  }
}

/**
 * @param {string} what
 * @returns {void}
 */
export function announce(what) {
  console.error(`\nInstalling ${what}. This happens once.\n`);
}

/** @returns {void} */
function checkPrerequisites() {
  if (isOlder(process.versions.node, "20.19"))
    fail("Install Node 20.19 or later: https://nodejs.org");
  const needed = /rust-version = "(.+)"/.exec(read("Cargo.toml"))?.[1] ?? "";
  const rust = output("rustc", ["--version"])?.split(" ")[1];
  if (!rust) fail("Install Rust with rustup: https://rustup.rs");
  if (isOlder(rust, needed)) fail(`Install Rust ${needed} or later with \`rustup update stable\`.`);
  if (process.platform !== "win32" && !findOnPath(["cc"])) {
    fail("Install a C compiler, such as Debian's build-essential or Xcode's command line tools.");
  }
}

/** @returns {void} */
function installPackages() {
  /** @type {(path: string) => number} */
  const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
    announce("the npm packages");
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  }
  addToPath(join(root, "node_modules", ".bin"));
}

/**
 * @param {string[]} args
 * @param {string} what
 * @returns {void}
 */
function addWithRustup(args, what) {
  announce(what);
  if (!attempt("rustup", args)) fail(`Install ${what}: \`rustup ${args.join(" ")}\` failed.`);
}

/**
 * Puts one version of a program on PATH, building it into the user's cache if need be.
 * @param {string} crate
 * @param {string} program
 * @param {string} version
 * @param {string[]} flags
 * @returns {void}
 */
function installCrate(crate, program, version, flags) {
  const folder = join(CACHE, `${crate}-${version}`);
  addToPath(join(folder, "bin"));
  if (output(program, ["--version"]) === `${program} ${version}`) return;
  announce(`${crate} ${version} into ${folder}, which takes about two minutes`);
  // A debug build is four times as quick to make, and fast enough. A crate's lock file can name
  // a version that has since been withdrawn.
  const args = ["install", `${crate}@${version}`, "--debug", "--root", folder, ...flags];
  if (!attempt("cargo", [...args, "--locked"])) run("cargo", args);
}

/**
 * @param {string} crate
 * @returns {string}
 */
function lockedVersion(crate) {
  const entry = new RegExp(`name = "${crate}"\\s+version = "(.+)"`).exec(read("Cargo.lock"));
  return entry?.[1] ?? fail(`Cargo.lock does not list ${crate}.`);
}

/**
 * @param {string} version
 * @param {string} needed
 * @returns {boolean}
 */
function isOlder(version, needed) {
  return version.localeCompare(needed, "en", { numeric: true }) < 0;
}

/**
 * @param {string} path
 * @returns {string}
 */
function read(path) {
  return readFileSync(join(root, path), "utf8");
}
