// Builds the two wasm modules into build/wasm, where package.json's `imports` point.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root, run } from "./run.js";

/** @returns {void} */
export function buildWasm() {
  // Inside the script as text, so that it needs no second request, media type or bundler plugin.
  // Packing it first keeps base64 from costing a third more on the wire.
  const packed = gzipSync(compile("embed", [], "-Oz"), { level: 9 }).toString("base64");
  writeStringModule("embed/bytes", `export default "${packed}";`);

  compile("analysis", ["--features", "analysis"], "-O3");
  writeStringModule("analysis/file", 'export { default } from "./core.wasm?url";');
}

/**
 * @param {string} profile
 * @param {string[]} features
 * @param {string} optimisation
 * @returns {Buffer}
 */
function compile(profile, features, optimisation) {
  const folder = join("build", "wasm", profile);
  const output = ["--out-dir", folder, "--out-name", "core", "--no-pack"];
  const build = ["build", "--target", "web", "--mode", "no-install", "--profile", profile];
  run("wasm-pack", ["--quiet", ...build, ...output, "--", "--no-default-features", ...features]);

  // wasm-opt is the slowest step of a warm build, so it runs only on a module that has changed.
  const [raw, optimised] = [join(folder, "core_bg.wasm"), join(folder, "core.wasm")];
  const stamp = join(root, folder, "core.sha256");
  const hash = createHash("sha256")
    .update(optimisation)
    .update(readFileSync(join(root, raw)))
    .digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    run("wasm-opt", [optimisation, "--strip-debug", "--strip-producers", raw, "-o", optimised]);
    writeFileSync(stamp, hash);
  }
  return readFileSync(join(root, optimised));
}

/**
 * @param {string} name
 * @param {string} code
 * @returns {void}
 */
function writeStringModule(name, code) {
  const path = join(root, "build", "wasm", name);
  writeFileSync(`${path}.js`, `${code}\n`);
  writeFileSync(`${path}.d.ts`, "declare const text: string;\nexport default text;\n");
}
