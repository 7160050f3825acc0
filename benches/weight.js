// What each part of the single script weighs, gzipped. It reads what `npm run build` wrote.
//
// Parts pack better together than alone, so the wasm's weight and the JavaScript's are measured
// whole, and each is shared out among its parts by their size before packing.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { minifySync } from "vite";
import { buildSingleScript } from "../scripts/lib/bundles.js";
import { fail, output, root } from "../scripts/lib/run.js";
import { FOR_SINGLE_SCRIPT, folderOf } from "../scripts/lib/wasm.js";

/** By a function's name, whose first match counts. It includes whatever was inlined into it. */
const WASM_PARTS = {
  "`best`": /strategy::best|area::optimum/,
  "The other strategies, and the solver": /knight::strategy/,
  "The search area": /knight::area/,
  "The rules": /knight::(game|grid)/,
  "Words, links and playback": /knight::(text|playback)|^(game_new|game_marks|readLink)$/,
  "Sentences and views": /knight::(wording|wasm)|^game_/,
  "wasm-bindgen and the allocator": /wasm_bindgen|wbg|wbindgen|externref|js_sys|talc/,
  "The standard library: iterators, vectors and formatting": /./,
};

/** By a module's path, likewise. */
const SCRIPT_PARTS = {
  Lit: /node_modules/,
  Styles: /\.css/,
  "The board": /www\/board/,
  "The element and its controls": /www\/(element|controls)/,
  "The store": /www\/store/,
  Wording: /www\/wording/,
  "The bindings and the loader": /./,
};

const path = folderOf("embed");
const weightOf = (text) => gzipSync(text).length;

/** The bytes of each part, from pairs of a name and its bytes. */
function sizesOf(parts, items) {
  const sizes = Object.fromEntries(Object.keys(parts).map((part) => [part, 0]));
  for (const [name, bytes] of items) {
    sizes[Object.keys(parts).find((part) => parts[part].test(name))] += bytes;
  }
  return sizes;
}

function wasmSizes() {
  const flags = [path("core_bg.wasm"), "--debuginfo", ...FOR_SINGLE_SCRIPT, "--func-metrics"];
  const metrics = output("wasm-opt", flags) ?? fail("Failed: wasm-opt");
  const functions = [...metrics.matchAll(/^func: (.+)\n \[binary-bytes\] *: (\d+)/gm)];
  const sizes = sizesOf(
    WASM_PARTS,
    functions.map(([, name, bytes]) => [name, Number(bytes)]),
  );
  const rest = readFileSync(path("single-script.wasm")).length - sum(sizes);
  return { ...sizes, "Texts, tables and headers": rest };
}

async function scriptSizes() {
  const [built] = await buildSingleScript({ write: false });
  const modules = Object.entries(built.output[0].modules).filter(([id]) => !/-bytes\.js$/.test(id));
  const minified = ({ code }) => minifySync("module.js", code ?? "").code.length;
  return sizesOf(
    SCRIPT_PARTS,
    modules.map(([id, module]) => [id.replaceAll("\\", "/"), minified(module)]),
  );
}

function sum(sizes) {
  return Object.values(sizes).reduce((total, bytes) => total + bytes, 0);
}

function printRow(name, weight) {
  console.log(`| ${name} | ${(weight / 1000).toFixed(1)} |`);
}

function printParts(title, weight, sizes) {
  printRow(`**${title}**`, weight);
  for (const [part, bytes] of Object.entries(sizes).sort(([, a], [, b]) => b - a)) {
    printRow(part, (weight * bytes) / sum(sizes));
  }
}

const script = readFileSync(join(root, "dist", "knight-search.js"), "utf8");
const [, packed] = readFileSync(path("single-script-bytes.js"), "utf8").split('"');
if (!script.includes(packed)) fail("dist/ is out of date: run `npm run build`.");
const javaScript = weightOf(script.replace(packed, ""));

console.log("| Part | kB |\n| --- | --- |");
printParts("The wasm", weightOf(script) - javaScript, wasmSizes());
printParts("The JavaScript", javaScript, await scriptSizes());
printRow("**The single script**", weightOf(script));
