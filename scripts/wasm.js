// `node scripts/wasm.js [--dev] NAME...`: builds each wasm into build/NAME, where the `imports` of
// package.json point. With `--dev` they are unoptimised, and go to build/dev/NAME.

import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { fail, run } from "./shell.js";

/** Inlining a function at its only call saves bytes, but the result compresses worse. */
const FOR_SIZE = "-Oz -Oz --one-caller-inline-max-function-size=0";

/** @type {Record<string, { crate: string, profile: string, wasmOpt: string }>} */
const BUILDS = {
  solver: { crate: ".", profile: "small", wasmOpt: FOR_SIZE },
  element: { crate: "crates/element-wasm", profile: "small", wasmOpt: FOR_SIZE },
  playground: { crate: "crates/playground-wasm", profile: "small", wasmOpt: FOR_SIZE },
  analysis: { crate: "crates/analysis-wasm", profile: "fast", wasmOpt: "--strip-debug" },
};

const { values, positionals } = parseArgs({
  options: { dev: { type: "boolean" } },
  allowPositionals: true,
});

for (const name of positionals) {
  const { crate, profile, wasmOpt } =
    BUILDS[name] ?? fail(`Name one of: ${Object.keys(BUILDS).join(", ")}`);
  const folder = `${process.cwd()}/build/${values.dev ? "dev/" : ""}${name}`;
  const wasm = `${folder}/index_bg.wasm`;

  console.error(`Building the ${name} wasm`);
  const options = `--target web --no-pack --out-dir "${folder}" --out-name index`;
  await run(
    `wasm-pack --quiet build ${crate} ${options} --profile ${values.dev ? "dev" : profile}`,
  );
  if (!values.dev) await run(`wasm-opt ${wasmOpt} --strip-producers "${wasm}" -o "${wasm}"`);

  // Inside a script, the wasm needs no second request, media type or bundler plugin. Compressing it
  // first keeps base64 from costing a third more on the wire.
  const base64 = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
  writeFileSync(`${folder}/inline.js`, `export default "${base64}";\n`);
  writeFileSync(`${folder}/inline.d.ts`, "declare const text: string;\nexport default text;\n");
}
