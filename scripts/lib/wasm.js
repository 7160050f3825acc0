// Builds the wasm modules into build/wasm, where package.json's `imports` point.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./run.js";
import { runQuietly, step } from "./step.js";

/** @typedef {(file: string) => string} Folder gives the path of a file in one build's folder */

/**
 * Inlining a function at its only call saves bytes, but the result packs worse. A second round
 * finds more than the first. The memory's first kilobyte is the far end of the stack, and unused.
 */
const FOR_WEIGHT = [
  "-Oz",
  "-Oz",
  "--one-caller-inline-max-function-size=0",
  "--low-memory-unused",
  "--zero-filled-memory",
];

/** For the single script, which is the element alone and has no `Solver` or `Referee`. */
export const FOR_SINGLE_SCRIPT = [
  "--remove-exports=*solver_*",
  "--remove-exports=*referee_*",
  ...FOR_WEIGHT,
];

/** @returns {Promise<void>} */
export async function buildWasm() {
  await buildEmbedWasm();
  await buildSmall("playground", "allocator,playground", (path) => pack(path, "core", FOR_WEIGHT));
  await build("analysis", "allocator,analysis", (path) =>
    ifChanged(path, async () => {
      await optimise(path, "core", ["-O3"]);
      writeAddress(path, "core.wasm");
    }),
  );
}

/**
 * The one that the package needs.
 * @returns {Promise<void>}
 */
export function buildEmbedWasm() {
  return buildSmall("embed", "allocator", (path) =>
    Promise.all([pack(path, "core", FOR_WEIGHT), pack(path, "single-script", FOR_SINGLE_SCRIPT)]),
  );
}

/**
 * For `npm start`: one module that stands in for all three, with nothing done about its weight.
 * Only the import condition `draft` leads to it, so no build can take it for its own.
 * @returns {Promise<void>}
 */
export function buildDraftWasm() {
  return build("draft", "allocator,playground,analysis", async (path) => {
    writeBytes(path, "core", gzipSync(readFileSync(path("core_bg.wasm")), { level: 1 }));
    writeAddress(path, "core_bg.wasm");
  });
}

/**
 * @param {string} name of the folder, and of the Cargo profile
 * @param {string} features
 * @param {(path: Folder) => Promise<void>} deliver writes the module that gets the wasm to a page
 * @param {string} [crate] its folder
 * @returns {Promise<void>}
 */
function build(name, features, deliver, crate = ".") {
  const path = folderOf(name);
  const build = ["build", crate, "--target", "web", "--mode", "no-install", "--profile", name];
  const output = ["--out-dir", path(""), "--out-name", "core", "--no-pack"];
  const cargo = ["--no-default-features", "--features", features];
  return step(`Building the ${name} wasm`, async (progress) => {
    await runQuietly("wasm-pack", [...build, ...output, "--", ...cargo], progress);
    await deliver(path);
  });
}

/**
 * @param {string} name of the folder, and of the Cargo profile
 * @param {string} features
 * @param {(path: Folder) => Promise<unknown>} deliver writes the module that gets the wasm to a page
 * @returns {Promise<void>}
 */
function buildSmall(name, features, deliver) {
  return build(name, features, (path) => ifChanged(path, () => deliver(path)), "scripts/.cdylib");
}

/**
 * @param {string} name
 * @returns {Folder}
 */
export function folderOf(name) {
  return (file) => join(root, "build", "wasm", name, file);
}

/**
 * The slow part of a warm build waits for the module or this file to change.
 * @param {Folder} path
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
async function ifChanged(path, work) {
  const hash = createHash("sha256").update(readFileSync(new URL(import.meta.url)));
  const stamp = hash.update(readFileSync(path("core_bg.wasm"))).digest("hex");
  if (existsSync(path("stamp")) && readFileSync(path("stamp"), "utf8") === stamp) return;
  await work();
  writeFileSync(path("stamp"), stamp);
}

/**
 * @param {Folder} path
 * @param {string} name of the wasm to write
 * @param {string[]} flags for wasm-opt
 * @returns {Promise<void>}
 */
function optimise(path, name, flags) {
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const files = [path("core_bg.wasm"), "-o", path(`${name}.wasm`)];
  return runQuietly("wasm-opt", [...flags, ...strip, ...files]);
}

/**
 * @param {Folder} path
 * @param {string} name of the wasm to write
 * @param {string[]} flags for wasm-opt
 * @returns {Promise<void>}
 */
async function pack(path, name, flags) {
  await optimise(path, name, flags);
  const { gzipAsync } = await import("@gfx/zopfli");
  const wasm = readFileSync(path(`${name}.wasm`));
  writeBytes(path, name, await gzipAsync(wasm, { numiterations: 15, blocksplittingmax: 0 }));
}

/**
 * Puts the wasm inside the script as text, so that it needs no second request, media type or
 * bundler plugin. Packing it first keeps base64 from costing a third more on the wire.
 * @param {Folder} path
 * @param {string} name of the wasm
 * @param {Uint8Array} gzipped
 * @returns {void}
 */
function writeBytes(path, name, gzipped) {
  const base64 = Buffer.from(gzipped).toString("base64");
  writeModule(path, `${name}-bytes`, `export default "${base64}";`);
}

/**
 * @param {Folder} path
 * @param {string} file the wasm, which a page then fetches
 * @returns {void}
 */
function writeAddress(path, file) {
  writeModule(path, "file", `export { default } from "./${file}?url";`);
}

/**
 * @param {Folder} path
 * @param {string} name
 * @param {string} code whose default export is a string
 * @returns {void}
 */
function writeModule(path, name, code) {
  writeFileSync(path(`${name}.js`), `${code}\n`);
  writeFileSync(path(`${name}.d.ts`), "declare const text: string;\nexport default text;\n");
}
