// Gets wasm-pack, unless it is on PATH. It is kept in a cache that every checkout shares.

import fs from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { output, run } from "./shell.js";

const MANIFEST = fs.readFileSync("tools/Cargo.toml", "utf8");
const WASM_PACK = /^wasm-pack = "=(.+)"/m.exec(MANIFEST)?.[1];
const WASM_BINDGEN = /^version = "(.+)"/m.exec(MANIFEST)?.[1];

const CACHE = resolve(
  process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
  `shadows-of-the-knight/wasm-pack-${WASM_PACK}-wasm-bindgen-${WASM_BINDGEN}`,
);
const NAMES = ["wasm-bindgen", "wasm-pack"];
const PROGRAMS = NAMES.map((name) => (process.platform === "win32" ? `${name}.exe` : name));

/** @type {() => import("./setup.js").Installation[]} */
export function wasmTools() {
  // `--profile` came with 0.14.
  const isOnPath = /^wasm-pack (?!0\.(\d|1[0-3])\.)/.test(output("wasm-pack --version") ?? "");
  if (isOnPath || cached(PROGRAMS.at(-1))) return [];
  return [{ name: `wasm-pack and wasm-bindgen, in ${CACHE}`, install }];
}

/** Puts what the cache has where npm scripts and `npx` look first. @type {() => void} */
export function linkWasmTools() {
  for (const program of PROGRAMS) {
    const [file, link] = [cached(program), join("node_modules/.bin", program)];
    if (file && !fs.existsSync(link)) fs.copyFileSync(file, link);
  }
}

/** @type {(program?: string) => string | undefined} */
function cached(program = "") {
  return ["node_modules/wasm-pack/binary", "."]
    .map((folder) => join(CACHE, folder, program))
    .find(fs.existsSync);
}

/** @type {() => Promise<void>} */
async function install() {
  fs.mkdirSync(CACHE, { recursive: true });
  // The makers' package downloads wasm-pack from GitHub, and wasm-pack then gets wasm-bindgen there.
  const download = `npm install --prefix . --ignore-scripts wasm-pack@${WASM_PACK}`;
  output(`${download} && node node_modules/wasm-pack/run.js --version`, {
    cwd: CACHE,
    timeout: 30_000,
  });
  if (cached(PROGRAMS.at(-1))) return;

  console.error("They could not be downloaded, so Cargo compiles them, in a minute or two.");
  // `cargo install` would compile twice what the two share, and pick crates that need a newer Rust.
  const scratch = join(CACHE, "compiling");
  const programs = NAMES.map((name) => `--bin=${name}`).join(" ");
  const build = `cargo build --quiet --manifest-path=tools/Cargo.toml --target-dir="${scratch}"`;
  await run(`${build} --package=wasm-pack --package=knight-wasm-tools ${programs}`);
  for (const name of PROGRAMS) fs.renameSync(join(scratch, "debug", name), join(CACHE, name));
  fs.rmSync(scratch, { recursive: true });
}
