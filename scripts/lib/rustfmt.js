import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

/**
 * For Cargo. By itself rustfmt would miss the strategies, whose modules a macro declares, and the
 * fuzz targets and the scripts' Rust, which are other crates.
 * @param {string[]} flags
 * @returns {string[]}
 */
export function rustfmtArguments(...flags) {
  const files = ["src/strategy", "fuzz/fuzz_targets", "scripts"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".rs"))
      .map((name) => join(folder, name)),
  );
  return ["fmt", ...flags, "--", ...files];
}
