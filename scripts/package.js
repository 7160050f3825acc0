// Writes the npm package to dist/: the modules, the two standalone scripts, the types and the manifest.

import { rmSync } from "node:fs";
import { build } from "vite";
import { writeManifest } from "./manifest.js";
import { run } from "./shell.js";
import { notices } from "./vite/notices.js";
import { buildStandalone, ELEMENT_ONLY } from "./vite/standalone.js";

rmSync("dist", { recursive: true, force: true });

const entry = {
  index: "www/solver/index.ts",
  referee: "www/solver/referee.ts",
  element: "www/element/index.ts",
};
// Lit stays a dependency of the package: an app shares it, and in Node it stands in for the DOM.
const rolldownOptions = { external: [/^lit/], output: { chunkFileNames: "shared-[name].js" } };
await build({
  configFile: false,
  logLevel: "warn",
  resolve: ELEMENT_ONLY,
  build: { lib: { entry, formats: ["es"] }, rolldownOptions, minify: false },
});

await buildStandalone("solver.js", { build: { emptyOutDir: false } });
// The element's script contains every library that the package does, and Lit.
const { collect, write } = notices("--package=knight-element-wasm");
await buildStandalone("knight-search.js", {
  resolve: ELEMENT_ONLY,
  plugins: [collect(), write()],
  build: { emptyOutDir: false },
});
await run("tsc --project tsconfig.package.json");
writeManifest();
