// The programs that turn the crate into wasm, and their makers' prebuilt releases.

import { isOlder, lockedVersion } from "../versions.js";

/**
 * @typedef {object} Tool
 * @property {string} program
 * @property {string} crate the one that it is published in
 * @property {string} version the one to compile
 * @property {(version: string) => boolean} accepts whether one that is there already will do
 * @property {Archive} [archive] its release for this system
 */

/** @typedef {{ path: string, sha256: string }} Archive its path is under the download address */

/** @typedef {Record<string, [version: string, target: string, sha256: string]>} Releases by system */

/** @type {Releases} */
const WASM_PACK = {
  "linux-x64": [
    "0.15.1",
    "x86_64-unknown-linux-musl",
    "410101009739b9d01c7d5affaaad6e9c9a24b4cba6791a4805db8e89b9bf7af2",
  ],
  "linux-arm64": [
    "0.15.1",
    "aarch64-unknown-linux-musl",
    "7004853c7925ae1984033b5f25866ec604bbc921ef956d5e6c5595bc5af6d30c",
  ],
  "darwin-x64": [
    "0.15.1",
    "x86_64-apple-darwin",
    "9387715ad345a1fe58751d60c80f49d9139957540728bafd0668d005a37cef62",
  ],
  "darwin-arm64": [
    "0.15.1",
    "aarch64-apple-darwin",
    "bcaf2a418ae39c874b072ea122fec58e11970862cbd8fd4eca2f00a17f76c536",
  ],
  "win32-x64": [
    "0.14.0",
    "x86_64-pc-windows-msvc",
    "d484c8e8bcd9e8c30097fbac78b52dd159598f99d11e43a50f5d143b67c721f1",
  ],
};

/** @type {Releases} */
const WASM_BINDGEN = {
  "linux-x64": [
    "0.2.130",
    "x86_64-unknown-linux-musl",
    "9687f3bb551b9f66f37ed32a40d7913a00f7962db653054e56857bc306c3227f",
  ],
  "linux-arm64": [
    "0.2.130",
    "aarch64-unknown-linux-musl",
    "99ffc93ce80081b91632e2b539b782821a8f3439ab0fddc645287462b2f55d3d",
  ],
  "darwin-x64": [
    "0.2.130",
    "x86_64-apple-darwin",
    "eb209c115b7cb95832423c1aa3f4d06d6c53f63ef74fc4b6fb79ef0b2eea5f10",
  ],
  "darwin-arm64": [
    "0.2.130",
    "aarch64-apple-darwin",
    "b90ddb9357f584b1af897d58ad77e4cce2b48fc17e2a967bc249a87f72809444",
  ],
  "win32-x64": [
    "0.2.130",
    "x86_64-pc-windows-msvc",
    "844d23f1b56097549b936dd2e0d561fadebc1e8c9e985d5068b6b919654104ad",
  ],
};

/**
 * @param {string} [system]
 * @returns {{ wasmPack: Tool, wasmBindgen: Tool, testRunner: Tool }}
 */
export function toolsFor(system = `${process.platform}-${process.arch}`) {
  /** @type {Tool} */
  const wasmPack = {
    program: "wasm-pack",
    crate: "wasm-pack",
    version: "0.15.1",
    // The first with `--profile`.
    accepts: (version) => !isOlder(version, "0.14.0"),
    archive: archive("wasm-pack", "v", WASM_PACK[system]),
  };
  // The command line must match the crate exactly.
  const locked = lockedVersion("wasm-bindgen");
  const release = WASM_BINDGEN[system];
  /** @type {Tool} */
  const wasmBindgen = {
    program: "wasm-bindgen",
    crate: "wasm-bindgen-cli",
    version: locked,
    accepts: (version) => version === locked,
    archive: release?.[0] === locked ? archive("wasm-bindgen", "", release) : undefined,
  };
  const testRunner = { ...wasmBindgen, program: "wasm-bindgen-test-runner" };
  return { wasmPack, wasmBindgen, testRunner };
}

/**
 * @param {string} repository
 * @param {string} prefix what its tags have before the version
 * @param {Releases[string] | undefined} release
 * @returns {Archive | undefined}
 */
function archive(repository, prefix, release) {
  if (!release) return undefined;
  const [version, target, sha256] = release;
  const tag = prefix + version;
  const file = `${repository}-${tag}-${target}.tar.gz`;
  return { path: `wasm-bindgen/${repository}/releases/download/${tag}/${file}`, sha256 };
}
