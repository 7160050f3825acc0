// Bundles www/ three ways: the npm package, the single script and the static site.

import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build, defaultClientConditions } from "vite";
import { writeDeclarations } from "./declarations.js";
import { writeManifest } from "./manifest.js";
import { notices } from "./notices.js";
import { root } from "./run.js";

const dist = join(root, "dist");
const element = "www/element/index.ts";

/** @returns {Promise<void>} */
export async function buildBundles() {
  rmSync(dist, { recursive: true, force: true });
  await buildPackage();
  await build({ root, logLevel: "warn" });
  copyFileSync(join(dist, "knight-search.js"), join(dist, "site", "knight-search.js"));
}

/**
 * All of dist/ but the site.
 * @returns {Promise<void>}
 */
export async function buildPackage() {
  // Lit stays a dependency of the package: an app shares it, and in Node it stands in for the DOM.
  await library({
    lib: {
      entry: { index: "www/engine/index.ts", referee: "www/engine/referee.ts", element },
      formats: ["es"],
    },
    rolldownOptions: { external: [/^lit/], output: { chunkFileNames: "shared-[name].js" } },
    minify: false,
  });
  // The single script carries every library that the package does, and Lit.
  const { collect, write } = notices("allocator");
  await library(singleScript(), [collect(), write()]);
  writeDeclarations();
  writeManifest();
}

/**
 * Under `npm start`, builds the single script when a snippet from the share dialog asks for it.
 * It holds the draft wasm, so it stays out of dist/.
 * @returns {import("vite").Plugin}
 */
export function singleScriptOnDemand() {
  return {
    name: "single-script-on-demand",
    configureServer(server) {
      server.middlewares.use("/knight-search.js", (_, response, next) => {
        library({ ...singleScript(), write: false }, [], "draft").then(([built]) => {
          response.setHeader("content-type", "text/javascript; charset=utf-8");
          response.end(built?.output[0].code);
        }, next);
      });
    },
  };
}

/** @returns {import("vite").BuildEnvironmentOptions} */
function singleScript() {
  const postBanner =
    "/*! Shadows of the Knight, MIT OR Apache-2.0. Includes Lit, (c) Google LLC, BSD-3-Clause. See NOTICES.txt. */";
  /** @type {import("vite").LibraryOptions} */
  const lib = {
    entry: element,
    formats: ["iife"],
    name: "KnightSearch",
    fileName: () => "knight-search.js",
  };
  return { lib, rolldownOptions: { output: { postBanner } } };
}

/**
 * @param {import("vite").BuildEnvironmentOptions} options
 * @param {import("vite").PluginOption[]} [plugins]
 * @param {"embed" | "draft"} [wasm]
 * @returns {Promise<import("vite").Rolldown.RolldownOutput[]>}
 */
async function library(options, plugins, wasm = "embed") {
  const built = await build({
    root,
    configFile: false,
    publicDir: false,
    plugins,
    resolve: { conditions: [wasm, ...defaultClientConditions] },
    logLevel: "warn",
    build: { outDir: dist, emptyOutDir: false, ...options },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput[]} */ (built);
}
