// Asks Cargo which crates are linked into a build.
//
// cargo-about would do this, but a fresh machine would first have to compile it. Its lock file lists
// 216 packages, where wasm-bindgen's command line, at 254, takes a minute and a half. The lighter
// cargo-bundle-licenses lists 84. These two calls compile nothing and take under a second.

import { dirname } from "node:path";
import { fail, output } from "./run.js";

/** @typedef {{ name: string, version: string, license: string }} Crate */

/**
 * @param {string} features those of our own crate, which is not in the list
 * @param {string} target
 * @returns {(Crate & { homepage: string, folder: string })[]}
 */
export function linkedCrates(features, target) {
  /** @type {(...args: string[]) => string} */
  const cargo = (...args) =>
    output("cargo", [...args, "--no-default-features", `--features=${features}`]) ??
    fail(`Failed: cargo ${args.join(" ")}`);
  // The metadata alone would also list what only tests and macros use.
  const tree = cargo("tree", `--target=${target}`, "--edges=normal,no-proc-macro", "--prefix=none");
  const linked = new Set(tree.match(/(?<=\n)\S+ v\S+/g));
  const metadata = cargo("metadata", "--format-version=1", `--filter-platform=${target}`);
  /** @type {(Crate & { repository: string, manifest_path: string })[]} */
  const packages = JSON.parse(metadata).packages;
  return packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .map((crate) => ({
      ...crate,
      homepage: crate.repository,
      folder: dirname(crate.manifest_path),
    }));
}
