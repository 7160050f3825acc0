// The text of NOTICES.txt: the licences of all that a build carries.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output } from "./shell.js";

/**
 * @typedef {object} Work
 * @property {string | null} name
 * @property {string | null} [version]
 * @property {string | null} license its SPDX expression
 * @property {string | null} [licenseText]
 * @property {string | null} [homepage]
 */

export const SEPARATOR = `\n${"=".repeat(80)}\n\n`;

/**
 * The crates that are linked into a build. cargo-about would list them, but takes minutes to compile.
 * @type {(selection: string, target: string) => Work[]}
 */
export function linkedCrates(selection, target) {
  /** @type {(command: string) => string} */
  const cargo = (command) => output(`cargo ${command}`) ?? fail(`Failed: cargo ${command}`);
  // The metadata alone would also list what only tests and macros use.
  const tree = cargo(
    `tree ${selection} --target=${target} --edges=normal,no-proc-macro --prefix=none`,
  );
  const linked = new Set(tree.match(/(?<=\n)\S+ v\S+/g));
  /** @type {{ packages: (Work & { repository: string, manifest_path: string })[] }} */
  const { packages } = JSON.parse(
    cargo(`metadata --all-features --format-version=1 --filter-platform=${target}`),
  );
  return packages
    .filter(
      ({ name, version }) => !name?.startsWith("knight-") && linked.has(`${name} v${version}`),
    )
    .map((crate) =>
      withText({ ...crate, homepage: crate.repository }, dirname(crate.manifest_path)),
    );
}

/**
 * Adds the licence files in a folder. Offered MIT or Apache, we take MIT.
 * @type {(work: Work, folder: string) => Work}
 */
export function withText(work, folder) {
  const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  const offersMit = files.some((name) => /mit/i.test(name));
  const texts = files
    .filter((name) => !(offersMit && /apache/i.test(name)))
    .map((name) => readFileSync(join(folder, name), "utf8").trim());
  return { ...work, licenseText: texts.join("\n\n") };
}

/** Many works have the same text, which is given once. @type {(works: Work[]) => string} */
export function formatNotices(works) {
  /** @type {Map<string, Set<string>>} */
  const titlesByText = new Map();
  for (const { name, version, license, licenseText, homepage } of works) {
    const title = [name, version, `(${license})`].filter(Boolean).join(" ");
    const text =
      licenseText?.trim() ||
      `Under the licence at https://spdx.org/licenses/${license}. The source is at ${homepage}.`;
    titlesByText.set(text, (titlesByText.get(text) ?? new Set()).add(title));
  }
  return [...titlesByText]
    .map(([text, titles]) => `${[...titles].join("\n")}\n\n${text}\n`)
    .join(SEPARATOR);
}
