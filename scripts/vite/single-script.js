// knight-search.js: the element as one classic script, with the wasm inside.

import { build } from "vite";

/** @typedef {import("vite").Plugin} Plugin */

const postBanner =
  "/*! Shadows of the Knight, MIT OR Apache-2.0. Includes Lit, (c) Google LLC, BSD-3-Clause. See NOTICES.txt. */";

/**
 * @param {import("vite").BuildEnvironmentOptions} options
 * @param {import("vite").PluginOption[]} [plugins]
 * @returns {Promise<string | undefined>} its code
 */
export async function buildSingleScript(options, plugins = []) {
  const [entry, name] = ["www/element/index.ts", "KnightSearch"];
  const built = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [...plugins, asciiOnly],
    build: {
      lib: { entry, name, fileName: () => "knight-search.js", formats: ["iife"] },
      rolldownOptions: { output: { postBanner }, checks: { pluginTimings: false } },
      ...options,
    },
  });
  return [built].flat().find((result) => "output" in result)?.output[0].code;
}

/** Under `npm start`, builds it when a snippet or the lesson asks for it. @type {Plugin} */
export const singleScriptOnDemand = {
  name: "single-script-on-demand",
  configureServer(server) {
    server.middlewares.use("/knight-search.js", (_, response, next) => {
      response.setHeader("content-type", "text/javascript");
      buildSingleScript({ write: false }).then((code) => response.end(code), next);
    });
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
