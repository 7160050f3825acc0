// Writes NOTICES.txt beside a bundle.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import license from "rollup-plugin-license";
import { formatNotices, linkedCrates, withText } from "../licences.js";

/** @typedef {import("vite").Plugin} Plugin */

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/**
 * `collect` goes into a build and into each build inside it, such as a worker's, which Vite's own
 * `build.license` leaves out. `write` goes into the outer build alone.
 * @param {string} selection Cargo's flags for the packages that are compiled in
 * @returns {{ collect: () => Plugin[], write: () => Plugin }}
 */
export function notices(selection) {
  /** @type {import("../licences.js").Work[]} */
  const packages = [];
  /** @type {(works: typeof packages) => void} */
  const output = (works) => void packages.push(...works);
  const bundled = () =>
    license({ sourcemap: false, thirdParty: { output, multipleVersions: true } });
  return {
    collect: () => [{ .../** @type {Plugin} */ (bundled()), apply: "build" }],
    write: () => ({
      name: "write-notices",
      writeBundle({ dir = "" }, bundle) {
        // The licence plugin sees modules alone, and not what is copied, such as the font.
        const copied = Object.values(bundle).flatMap((file) =>
          file.type === "asset" ? file.originalFileNames : [],
        );
        for (const folder of copied.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? [])) {
          output([
            withText(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder),
          ]);
        }
        packages.sort((a, b) => `${a.name}`.localeCompare(`${b.name}`, "en"));
        const own = withText({ name: "Shadows of the Knight", license: "MIT OR Apache-2.0" }, ".");
        const crates = linkedCrates(selection, "wasm32-unknown-unknown");
        writeFileSync(join(dir, "NOTICES.txt"), formatNotices([own, ...packages, ...crates]));
      },
    }),
  };
}
