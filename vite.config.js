// The static site. scripts/lib/bundles.js builds the package and the single script.

import { defaultClientConditions, defineConfig } from "vite";
import { singleScriptOnDemand } from "./scripts/lib/bundles.js";
import { notices } from "./scripts/lib/notices.js";
import { bundledText, pyodideFiles } from "./scripts/lib/sandbox-files.js";

// The site carries all three wasm builds.
const { collect, write } = notices("allocator,playground,analysis");

// lesson.html is for people to copy, so it goes to the site as it is written.
const pages = ["index.html", "tutorial.html", "embed.html"];

export default defineConfig(({ command }) => ({
  // Relative addresses let the site live under any path.
  base: "./",
  publicDir: false,
  // A site that a workflow has built links to that repository's releases.
  envPrefix: "GITHUB_REPOSITORY",
  // The steps of `npm start` stay on the screen.
  clearScreen: false,
  plugins: [singleScriptOnDemand(), bundledText(collect), pyodideFiles(), collect(), write()],
  resolve: { conditions: [...(command === "serve" ? ["draft"] : []), ...defaultClientConditions] },
  build: {
    outDir: "dist/site",
    rolldownOptions: { input: pages },
  },
  worker: { format: "es", plugins: collect },
  server: { watch: { ignored: ["**/target/**", "**/dist/**"] } },
  // The scan does not look inside workers, and finding a library late can reload the page.
  optimizeDeps: { entries: pages, include: ["gifenc"] },
}));
