// The scripts that work alone, each with its wasm inside: knight-search.js and solver.js.

import { build, defaultClientConditions, mergeConfig } from "vite";

/** @typedef {import("vite").Plugin} Plugin */

/** Resolves `#wasm/core` to the element's own wasm, without the playground's additions. */
export const ELEMENT_ONLY = { conditions: ["element", ...defaultClientConditions] };

/** @type {Record<string, import("vite").LibraryOptions>} */
const SCRIPTS = {
  "knight-search.js": { entry: "www/element/index.ts", name: "KnightSearch", formats: ["iife"] },
  "solver.js": { entry: "www/solver/standalone.ts", formats: ["es"] },
};

const postBanner =
  "/*! Shadows of the Knight, MIT OR Apache-2.0. NOTICES.txt has the licences of its libraries. */";

/**
 * @param {string} fileName a key of `SCRIPTS`
 * @param {import("vite").InlineConfig} config
 * @returns {Promise<string | undefined>} the script's code
 */
export async function buildStandalone(fileName, config) {
  const lib = { ...SCRIPTS[fileName], fileName: () => fileName };
  const output = { postBanner, minify: true };
  const base = {
    configFile: false,
    logLevel: "warn",
    plugins: [asciiOnly],
    build: { lib, rolldownOptions: { output, checks: { pluginTimings: false } } },
  };
  const built = await build(mergeConfig(base, config));
  return [built].flat().find((result) => "output" in result)?.output[0].code;
}

/** Under `npm start`, builds each script when a page asks for it. @type {Plugin} */
export const standaloneOnDemand = {
  name: "standalone-on-demand",
  configureServer(server) {
    for (const fileName of Object.keys(SCRIPTS)) {
      server.middlewares.use(`/${fileName}`, (_, response, next) => {
        response.setHeader("content-type", "text/javascript");
        buildStandalone(fileName, { build: { write: false } }).then(
          (code) => response.end(code),
          next,
        );
      });
    }
  },
};

/**
 * A classic script is read in its page's encoding, and ASCII is the same in all of them. Rolldown's
 * `charset` option leaves out tagged templates, such as Lit's, which takes escapes like any string.
 * @type {Plugin}
 */
const asciiOnly = {
  name: "ascii-only",
  generateBundle(_, bundle) {
    /** @type {(unit: string) => string} */
    const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    for (const file of Object.values(bundle)) {
      if (file.type === "chunk") file.code = file.code.replace(/[\x80-\uffff]/g, escaped);
    }
  },
};
