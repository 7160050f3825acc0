// Builds the wasm modules into build/wasm, where package.json's `imports` point.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.js";

/** @returns {Promise<void>} */
export async function buildWasm() {
  await buildEmbedWasm();
  await compileSmall("playground", "allocator,playground");
  await compile("analysis", "analysis", "allocator,analysis", ["-O3"], async () => [
    "file",
    'export { default } from "./core.wasm?url";',
  ]);
}

/**
 * The one that the package needs.
 * @returns {Promise<void>}
 */
export function buildEmbedWasm() {
  return compileSmall("embed", "allocator");
}

/**
 * @param {string} name
 * @param {string} features
 * @returns {Promise<void>}
 */
async function compileSmall(name, features) {
  // Inlining a function at its only call saves bytes, but the result packs worse.
  const small = ["-Os", "--one-caller-inline-max-function-size=0"];
  await compile(name, "embed", features, small, async (wasm) => {
    // Inside the script as text, so that it needs no second request, media type or bundler plugin.
    // Packing it first keeps base64 from costing a third more on the wire.
    const { gzipAsync } = await import("@gfx/zopfli");
    const packed = await gzipAsync(wasm, { numiterations: 15, blocksplittingmax: 0 });
    return ["bytes", `export default "${Buffer.from(packed).toString("base64")}";`];
  });
}

/**
 * @param {string} folder
 * @param {string} profile
 * @param {string} features
 * @param {string[]} optimisation flags for wasm-opt
 * @param {(wasm: Buffer) => Promise<[name: string, code: string]>} deliver
 *   the module whose default export, a string, gets the wasm to a page
 * @returns {Promise<void>}
 */
async function compile(folder, profile, features, optimisation, deliver) {
  /** @type {(file: string) => string} */
  const path = (file) => join(root, "build", "wasm", folder, file);
  const build = ["build", "--target", "web", "--mode", "no-install", "--profile", profile];
  const output = ["--out-dir", path(""), "--out-name", "core", "--no-pack"];
  const cargo = ["--no-default-features", "--features", features];
  run("wasm-pack", ["--quiet", ...build, ...output, "--", ...cargo]);

  // What follows is the slow part of a warm build, so it waits for the module or this file to change.
  const hash = createHash("sha256").update(readFileSync(new URL(import.meta.url)));
  const stamp = hash.update(readFileSync(path("core_bg.wasm"))).digest("hex");
  if (existsSync(path("stamp")) && readFileSync(path("stamp"), "utf8") === stamp) return;

  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  run("wasm-opt", [...optimisation, ...strip, path("core_bg.wasm"), "-o", path("core.wasm")]);
  const [name, code] = await deliver(readFileSync(path("core.wasm")));
  writeFileSync(path(`${name}.js`), `${code}\n`);
  writeFileSync(path(`${name}.d.ts`), "declare const text: string;\nexport default text;\n");
  writeFileSync(path("stamp"), stamp);
}
