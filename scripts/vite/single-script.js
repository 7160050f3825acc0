// knight-search.js: the element as one classic script, with the wasm inside.

import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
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

/** Drops from the wasm inside it all that only the playground calls. @type {Plugin} */
export const shakeWasm = {
  name: "shake-wasm",
  // A bundler cannot tell by itself which parts of the bindings the element does without.
  transform(code, id) {
    if (!id.includes("build/core")) return null;
    const files = readdirSync("www/element", { recursive: true, encoding: "utf8" });
    const element = files
      .filter((file) => file.endsWith(".ts"))
      .map((file) => readFileSync(`www/element/${file}`, "utf8"))
      .join();
    const method = /^ {4}(?!constructor)([a-z]\w*)\(.*\) \{\n[\s\S]*?^ {4}\}\n/gm;
    const disposer = /^if \(Symbol.dispose\).*/gm;
    const isFetched = /typeof (Response|Request|URL) === 'function'/g;
    return code
      .replace(method, (whole, name) => (element.includes(`.${name}(`) ? whole : ""))
      .replace(disposer, "")
      .replace(isFetched, "false")
      .replaceAll("new FinalizationRegistry", "/* @__PURE__ */ $&");
  },
  async generateBundle(_, { "knight-search.js": script }) {
    if (script?.type !== "chunk") return;
    const { code } = script;
    const [{ default: binaryen }, { gzipAsync }] = await Promise.all([
      import("binaryen"),
      import("@gfx/zopfli"),
    ]);
    const [inlined = ""] = /[\w+/=]{10000,}/.exec(code) ?? [];
    const bytes = gunzipSync(Buffer.from(inlined, "base64"));
    const wasm = binaryen.readBinary(bytes);
    for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(bytes))) {
      if (!new RegExp(`\\.${name}\\b`).test(code)) wasm.removeExport(name);
    }
    binaryen.setOneCallerInlineMaxSize(0);
    binaryen.setShrinkLevel(2);
    // Laying the branches out anew gives the optimiser more to find.
    wasm.runPasses(["flatten", "rereloop", "strip-target-features"]);
    wasm.optimize();
    wasm.optimize();
    const packed = await gzipAsync(wasm.emitBinary(), { numiterations: 15, blocksplittingmax: 0 });
    // gzip packs the script a kilobyte smaller if the wasm and the code are not mixed.
    const rest = code.replace(/(["`])[\w+/=]{10000,}\1/, "packedWasm");
    script.code = `{const packedWasm="${Buffer.from(packed).toString("base64")}";\n${rest}\n}`;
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
