// NOTICES.txt: the licences of all that a build carries.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import license from "rollup-plugin-license";
import { linkedCrates } from "./crates.js";
import { root } from "./run.js";

/**
 * @typedef {object} Work
 * @property {string | null} name
 * @property {string | null} [version]
 * @property {string | null} license its SPDX expression
 * @property {string | null} [licenseText]
 * @property {string | null} [homepage]
 */

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

const SEPARATOR = `${"=".repeat(80)}\n\n`;

/** What Rust links into the command besides crates, by a part of the target's name. */
const RUNTIMES = [
  {
    part: "",
    name: "The Rust standard library",
    license: "MIT",
    homepage: "https://www.rust-lang.org",
  },
  { part: "linux-musl", name: "musl", license: "MIT", homepage: "https://musl.libc.org" },
  {
    part: "linux-gnu",
    name: "glibc",
    license: "LGPL-2.1-or-later",
    homepage: "https://www.gnu.org/software/libc",
  },
];

/**
 * Vite plugins that write the file. `collect` goes into a build and into each build inside it, such
 * as a worker's, which Vite's own `build.license` leaves out. `write` goes into the outer build alone.
 * @param {string} features those of the crate that are compiled in
 * @returns {{ collect: () => import("vite").PluginOption[], write: () => import("vite").Plugin }}
 */
export function notices(features) {
  /** @type {Work[]} */
  const packages = [];
  /** @type {(works: Work[]) => void} */
  const add = (works) => void packages.push(...works);
  return {
    collect: () => [bundledPackages(add), copiedPackages(add)],
    write: () => ({
      name: "write-notices",
      writeBundle({ dir = "" }) {
        const own = { name: "Shadows of the Knight", license: "MIT OR Apache-2.0" };
        const crates = cratesWithText(features, "wasm32-unknown-unknown");
        packages.sort((a, b) => title(a).localeCompare(title(b), "en"));
        const text = format([withText(own, root), ...packages, ...crates]);
        writeFileSync(join(dir, "NOTICES.txt"), text);
      },
    }),
  };
}

/**
 * The sections that the download adds to the site's file.
 * @param {string} features those of the crate that are compiled in
 * @param {string} target
 * @returns {string}
 */
export function commandNotices(features, target) {
  const runtimes = RUNTIMES.filter(({ part }) => target.includes(part));
  return SEPARATOR + format([...runtimes, ...cratesWithText(features, target)]);
}

/**
 * @param {string} features
 * @param {string} target
 * @returns {Work[]}
 */
function cratesWithText(features, target) {
  return linkedCrates(features, target).map((crate) => withText(crate, crate.folder));
}

/**
 * Reports the packages whose code is in the bundle.
 * @param {(works: Work[]) => void} output
 * @returns {import("vite").Plugin}
 */
function bundledPackages(output) {
  const thirdParty = { output, multipleVersions: true };
  // With a slash at the end, it would take our own package for a third party's.
  const plugin = license({ cwd: resolve(root), sourcemap: false, thirdParty });
  return { .../** @type {import("vite").Plugin} */ (plugin), apply: "build" };
}

/**
 * Reports the packages whose files are copied as they are, such as the font and Pyodide. The
 * licence plugin sees modules alone.
 * @param {(works: Work[]) => void} output
 * @returns {import("vite").Plugin}
 */
function copiedPackages(output) {
  return {
    name: "copied-packages",
    generateBundle(_, bundle) {
      const assets = Object.values(bundle).filter((file) => file.type === "asset");
      for (const path of assets.flatMap((asset) => asset.originalFileNames)) {
        const found = PACKAGE_FOLDER.exec(path);
        if (!found) continue;
        const folder = resolve(root, found[0]);
        output([withText(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder)]);
      }
    },
  };
}

/**
 * Adds the licence files in a folder. Offered MIT or Apache, we take MIT.
 * @param {Work} work
 * @param {string} folder
 * @returns {Work}
 */
function withText(work, folder) {
  const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  const offersMit = files.some((name) => /mit/i.test(name));
  const texts = files
    .filter((name) => !(offersMit && /apache/i.test(name)))
    .map((name) => readFileSync(join(folder, name), "utf8").trim());
  return { ...work, licenseText: texts.join("\n\n") };
}

/**
 * Many works have the same text, which is given once.
 * @param {Work[]} works
 * @returns {string}
 */
function format(works) {
  /** @type {Map<string, Set<string>>} */
  const titlesByText = new Map();
  for (const work of works) {
    const text =
      work.licenseText?.trim() ||
      `Under the licence at https://spdx.org/licenses/${work.license}. The source is at ${work.homepage}.`;
    titlesByText.set(text, (titlesByText.get(text) ?? new Set()).add(title(work)));
  }
  const sections = [...titlesByText].map(
    ([text, titles]) => `${[...titles].join("\n")}\n\n${text}\n`,
  );
  return sections.join(`\n${SEPARATOR}`);
}

/**
 * @param {Work} work
 * @returns {string}
 */
function title(work) {
  return [work.name, work.version, `(${work.license})`].filter(Boolean).join(" ");
}
