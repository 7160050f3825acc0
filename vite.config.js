// The static site. scripts/package.js builds the package and the single script.

import { copyFileSync } from "node:fs";
import { defineConfig } from "vite";
import { manual } from "./scripts/vite/manual.js";
import { notices } from "./scripts/vite/notices.js";
import { bundledText, pyodideFiles } from "./scripts/vite/sandbox-files.js";
import { singleScriptOnDemand } from "./scripts/vite/single-script.js";

const pages = ["index.html", "tutorial.html", "embed.html", "class.html"];

const { collect, write } = notices(
  "--package=knight-playground-wasm --package=knight-analysis-wasm",
);

/** The lesson is for people to copy, so it goes to the site as it is written, with its script. */
const copyLesson = {
  name: "copy-lesson",
  writeBundle() {
    copyFileSync("lesson.html", "dist/site/lesson.html");
    copyFileSync("dist/knight-search.js", "dist/site/knight-search.js");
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
    singleScriptOnDemand,
    bundledText(collect),
    pyodideFiles(),
    collect(),
    write(),
    copyLesson,
    manual,
  ],
  build: { outDir: "dist/site", rolldownOptions: { input: pages } },
  worker: { format: "es", plugins: collect },
  server: { watch: { ignored: ["**/target/**", "**/dist/**"] } },
  // The scan does not look inside workers, and finding a library late can reload the page.
  optimizeDeps: { entries: pages, include: ["gifenc"] },
}));
