// The licences of the libraries and the font that a build carries, gathered from their packages.

import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output, root } from "./run.js";

/** @typedef {{ name: string, version: string, license: string, folder: string, source?: string }} Work */

/**
 * @param {string} file where to write them
 * @param {string[]} sources the folders whose imports are bundled
 * @param {string} features those of the crate that are compiled in
 * @returns {void}
 */
export function writeNotices(file, sources, features) {
  const own = { name: "Shadows of the Knight", version: "", license: "MIT OR Apache-2.0" };
  /** Many works have the same text, which is given once. @type {Map<string, string[]>} */
  const holders = new Map();
  for (const work of [{ ...own, folder: root }, ...npmPackages(sources), ...crates(features)]) {
    const text = licenceText(work);
    const title = [work.name, work.version, `(${work.license})`].filter(Boolean).join(" ");
    holders.set(text, [...(holders.get(text) ?? []), title]);
  }
  const notices = [...holders].map(([text, titles]) => `${titles.join("\n")}\n\n${text}\n`);
  writeFileSync(join(root, file), notices.join(`\n${"=".repeat(80)}\n\n`));
}

/**
 * Where there is a choice of licences, we take MIT.
 * @param {Work} work
 * @returns {string}
 */
function licenceText({ folder, license, source }) {
  const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  const file = files.find((name) => /mit/i.test(name)) ?? files[0];
  if (file) return readFileSync(join(folder, file), "utf8").trim();
  return `Under the licence at https://spdx.org/licenses/${license}. The source is at ${source}.`;
}

/**
 * What the sources import, and what that depends on.
 * @param {string[]} sources
 * @returns {Work[]}
 */
function npmPackages(sources) {
  const files = sources.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .map((name) => join(root, folder, name))
      .filter((path) => statSync(path).isFile()),
  );
  const code = files.map((path) => readFileSync(path, "utf8")).join("\n");
  const named = code.matchAll(/(?:from |import\(|url\()"((?:@[\w-]+\/)?\w[\w-]*)["/]/g);
  const names = new Set([...named].map(([, name = ""]) => name).sort());
  // The bots' sandbox serves Pyodide's files as they are.
  if (code.includes("pyodide-files")) names.add("pyodide");
  const works = [];
  for (const name of names) {
    const folder = join(root, "node_modules", name);
    if (name.startsWith("@types/") || !existsSync(folder)) continue;
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    for (const dependency of Object.keys(manifest.dependencies ?? {})) names.add(dependency);
    works.push({ ...manifest, folder, source: manifest.homepage });
  }
  return works;
}

/**
 * The crates that are linked into the wasm.
 * @param {string} features
 * @returns {Work[]}
 */
function crates(features) {
  const target = "wasm32-unknown-unknown";
  /** @type {(...args: string[]) => string} */
  const cargo = (...args) =>
    output("cargo", [...args, "--no-default-features", `--features=${features}`]) ??
    fail(`Failed: cargo ${args.join(" ")}`);
  const linked = cargo("tree", `--target=${target}`, "--edges=normal,no-proc-macro");
  const known = cargo("metadata", "--format-version=1", `--filter-platform=${target}`);
  /** @type {(Work & { manifest_path: string, repository: string })[]} */
  const packages = JSON.parse(known).packages;
  return packages
    .filter(({ name, version }) => linked.includes(` ${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path), source: crate.repository }));
}
