// Writes the npm package to dist/: the modules, the single script, the types and the manifest.

import { rmSync } from "node:fs";
import { build } from "vite";
import { writeManifest } from "./manifest.js";
import { notices } from "./vite/notices.js";
import { buildSingleScript } from "./vite/single-script.js";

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
  build: { lib: { entry, formats: ["es"] }, rolldownOptions, minify: false },
});

// The single script carries every library that the package does, and Lit.
const { collect, write } = notices("--package=knight-element-wasm");
await buildSingleScript({ emptyOutDir: false }, [collect(), write()]);
writeManifest();
