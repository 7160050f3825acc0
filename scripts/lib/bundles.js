// Bundles www/ three ways: the npm package, the single script and the static site.

import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "./run.js";

const dist = join(root, "dist");

/** @returns {Promise<void>} */
export async function buildBundles() {
  rmSync(dist, { recursive: true, force: true });
  const element = "www/element/index.ts";

  // Lit stays a dependency of the package: an app shares it, and in Node it stands in for the DOM.
  await library({
    lib: { entry: { index: "www/engine/index.ts", element }, formats: ["es"] },
    rolldownOptions: { external: [/^lit/], output: { chunkFileNames: "engine.js" } },
    minify: false,
  });
  await library({
    lib: {
      entry: element,
      formats: ["iife"],
      name: "KnightSearch",
      fileName: () => "knight-search.js",
    },
  });

  await build({ root, logLevel: "warn" });
  copyFileSync(join(dist, "knight-search.js"), join(dist, "site", "knight-search.js"));
}

/**
 * @param {import("vite").BuildEnvironmentOptions} options
 * @returns {Promise<void>}
 */
async function library(options) {
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { outDir: dist, emptyOutDir: false, ...options },
  });
}
