// `node scripts/wasm.js NAME`: builds one wasm into build/NAME, where package.json's `imports` point.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { fail, run } from "./shell.js";

/** @type {Record<string, { cargo: string, wasmOpt?: string }>} */
const BUILDS = {
  // Inlining a function at its only call saves bytes, but the result packs worse. The memory's first
  // kilobyte is the far end of the stack, and unused.
  core: {
    cargo: "--profile small --example cdylib",
    wasmOpt:
      "-Oz -Oz --one-caller-inline-max-function-size=0 --low-memory-unused --zero-filled-memory",
  },
  analysis: {
    cargo: "--profile fast --example cdylib --features analysis",
    wasmOpt: "--strip-debug",
  },
  // For `npm start`: the analysis wasm has all that the core has, so unoptimised it stands in for both.
  dev: { cargo: "--profile dev --features analysis" },
};

const name = process.argv[2] ?? "";
const { cargo, wasmOpt } = BUILDS[name] ?? fail(`Name one of: ${Object.keys(BUILDS).join(", ")}`);
const folder = `build/${name}`;
const wasm = `${folder}/index_bg.wasm`;

console.error(`Building the ${name} wasm`);
await run(
  `wasm-pack --quiet build --target web --no-pack --out-dir ${folder} --out-name index ${cargo}`,
);
if (name === "core") await dropPanicMessages();
if (wasmOpt) await run(`wasm-opt ${wasmOpt} --strip-producers ${wasm} -o ${wasm}`);

// Inside the script, the core needs no second request, media type or bundler plugin. Packing it
// first keeps base64 from costing a third more on the wire. Zopfli packs 5% tighter, but slowly.
const bytes = readFileSync(wasm);
const packed = name === "core" ? await gzipAsync(bytes, { numiterations: 3 }) : gzipSync(bytes);
writeFileSync(
  `${folder}/inline.js`,
  `export default "${Buffer.from(packed).toString("base64")}";\n`,
);
writeFileSync(`${folder}/inline.d.ts`, "declare const text: string;\nexport default text;\n");

/**
 * The core has no panic hook, so a panic only traps, and the code that words it is dead weight.
 * @returns {Promise<void>}
 */
async function dropPanicMessages() {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(wasm));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(each);
    const isPanic = /^(core|alloc|std).*(::panicking::|_fail|handle_error|capacity_overflow)/.test(
      name,
    );
    // @ts-expect-error: binaryen's declarations lack it
    if (body && isPanic) binaryen.Function.setBody(each, module.unreachable());
  }
  const bytes = Buffer.from(module.emitBinary());
  // So is the place of each in the source: the address and the length of a path, a line and a column.
  // @ts-expect-error: binaryen's declarations lack it
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const constants = Buffer.from(data);
  const kept = bytes.subarray(bytes.indexOf(constants));
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const path = constants.readUInt32LE(at) - offset;
    const end = path + constants.readUInt32LE(at + 4);
    if (path < 0 || constants.toString("latin1", end - 3, end + 1) !== ".rs\0") continue;
    kept.fill(0, at, at + 16).fill(0, path, end);
  }
  writeFileSync(wasm, bytes);
}
