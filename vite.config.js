// The static site. scripts/package.js builds the package and the single script.

import { cpSync } from "node:fs";
import { defineConfig } from "vite";
import { manual } from "./scripts/vite/manual.js";
import { notices } from "./scripts/vite/notices.js";
import { bundledText, pyodideFiles } from "./scripts/vite/sandbox-files.js";
import { standaloneOnDemand } from "./scripts/vite/standalone.js";

const articles = ["tutorial", "episode-2"].flatMap((name) => [`${name}.html`, `${name}.fr.html`]);
const pages = ["index.html", "embed.html", "class.html", ...articles];

const { collect, write } = notices(
  "--package=knight-playground-wasm --package=knight-analysis-wasm",
);

/** These are for people to copy, so they go to the site as they are written, with their scripts. */
const copySamples = {
  name: "copy-samples",
  writeBundle() {
    for (const sample of ["lesson.html", "lesson.fr.html", "examples/canvas"])
      cpSync(sample, `dist/site/${sample}`, { recursive: true });
    for (const script of ["knight-search.js", "solver.js"])
      cpSync(`dist/${script}`, `dist/site/${script}`);
  },
};

export default defineConfig(({ command }) => ({
  // Relative addresses let the site live under any path.
  base: "./",
  // A site that a workflow has built links to that repository's releases.
  envPrefix: "GITHUB_REPOSITORY",
  clearScreen: false,
  logLevel: command === "build" ? "warn" : "info",
  plugins: [
    standaloneOnDemand,
    bundledText(collect),
    pyodideFiles(),
    collect(),
    write(),
    copySamples,
    manual,
  ],
  build: { outDir: "dist/site", rolldownOptions: { input: pages } },
  worker: { format: "es", plugins: collect },
  server: { watch: { ignored: ["**/target/**", "**/dist/**"] } },
  // The scan does not look inside workers, and finding a library late can reload the page.
  optimizeDeps: { entries: pages, include: ["gifenc"] },
}));
