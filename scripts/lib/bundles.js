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
  copyFileSync(join(root, "lesson.html"), join(dist, "site", "lesson.html"));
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
  await buildSingleScript({}, [collect(), write()]);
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
        buildSingleScript({ write: false }, [], ["draft"]).then(([built]) => {
          response.setHeader("content-type", "text/javascript; charset=utf-8");
          response.end(built?.output[0].code);
        }, next);
      });
    },
  };
}

/**
 * @param {import("vite").BuildEnvironmentOptions} options
 * @param {import("vite").PluginOption[]} [plugins]
 * @param {string[]} [conditions] choose the wasm among package.json's `imports`
 * @returns {Promise<import("vite").Rolldown.RolldownOutput[]>}
 */
export function buildSingleScript(options, plugins = [], conditions = ["single-script", "embed"]) {
  const postBanner =
    "/*! Shadows of the Knight, MIT OR Apache-2.0. Includes Lit, (c) Google LLC, BSD-3-Clause. See NOTICES.txt. */";
  /** @type {import("vite").LibraryOptions} */
  const lib = {
    entry: element,
    formats: ["iife"],
    name: "KnightSearch",
    fileName: () => "knight-search.js",
  };
  const rolldownOptions = { output: { postBanner } };
  return library({ lib, rolldownOptions, ...options }, [...plugins, asciiOnly()], conditions);
}

/**
 * A classic script is read in its page's encoding, and ASCII is the same in all of them. Rolldown's
 * `charset` option leaves out tagged templates, such as Lit's, which takes escapes like any string.
 * @returns {import("vite").Plugin}
 */
function asciiOnly() {
  /** @type {(unit: string) => string} */
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return {
    name: "ascii-only",
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk") file.code = file.code.replace(/[\x80-\uffff]/g, escaped);
      }
    },
  };
}

/**
 * @param {import("vite").BuildEnvironmentOptions} options
 * @param {import("vite").PluginOption[]} [plugins]
 * @param {string[]} [conditions]
 * @returns {Promise<import("vite").Rolldown.RolldownOutput[]>}
 */
async function library(options, plugins, conditions = ["embed"]) {
  const built = await build({
    root,
    configFile: false,
    publicDir: false,
    plugins,
    resolve: { conditions: [...conditions, ...defaultClientConditions] },
    logLevel: "warn",
    build: { outDir: dist, emptyOutDir: false, ...options },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput[]} */ (built);
}
