// Vite plugins for the bots' sandbox, which can fetch nothing: the page hands it every byte.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";

/**
 * `import code from "./worker?bundled"` gives that module and all it imports as one string, under
 * `npm start` too.
 * @param {() => import("vite").PluginOption[]} plugins those of each such module's own build
 * @returns {import("vite").Plugin}
 */
export function bundledText(plugins) {
  const suffix = "?bundled";
  return {
    name: "bundled-text",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(suffix)) return null;
      const entry = id.slice(0, -suffix.length);
      const built = await build({
        configFile: false,
        logLevel: "warn",
        plugins: plugins(),
        define: { "import.meta": "{}" },
        build: { write: false, lib: { entry, formats: ["iife"], name: "unused" } },
      });
      const [result] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (built);
      const chunk = result?.output[0];
      for (const file of chunk?.moduleIds ?? []) {
        if (!file.startsWith("\0")) this.addWatchFile(file.replace(/\?.*/, ""));
      }
      return `export default ${JSON.stringify(chunk?.code)};`;
    },
  };
}

const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.js",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/**
 * Serves Pyodide from the site itself, untouched. `virtual:pyodide-files` lists its files.
 * @returns {import("vite").Plugin}
 */
export function pyodideFiles() {
  const listId = "virtual:pyodide-files";
  const installed = "node_modules/pyodide";
  /** @type {(name: string) => Buffer} */
  const read = (name) => readFileSync(join(installed, name));
  // The version in the path keeps a cache from mixing the files of two releases.
  const folder = `pyodide-${JSON.parse(read("package.json").toString()).version}`;
  return {
    name: "pyodide-files",
    resolveId: (id) => (id === listId ? `\0${listId}` : null),
    load(id) {
      if (id !== `\0${listId}`) return null;
      const files = PYODIDE_FILES.map((name) => {
        const path = `${folder}/${name}`;
        const source = read(name);
        if (this.environment.mode === "build") {
          // The notices find the package by this.
          const originalFileName = join(installed, name);
          this.emitFile({ type: "asset", fileName: path, originalFileName, source });
        }
        return { name, path, bytes: source.length };
      });
      return `export default ${JSON.stringify(files)};`;
    },
    configureServer(server) {
      for (const name of PYODIDE_FILES) {
        server.middlewares.use(`/${folder}/${name}`, (_, response) => response.end(read(name)));
      }
    },
  };
}
