// The site links to the download of `knight` whenever its build knows the repository.

import { expect, test } from "@playwright/test";
import { createServer } from "vite";
import { manualFiles } from "../../scripts/vite/manual.js";
import siteConfig from "../../vite.config.js";

const RELEASE = "https://github.com/someone/their-fork/releases/latest";
const GUIDES = ["players", "teachers", "command-line"];

const originalRepository = process.env.GITHUB_REPOSITORY ?? "";
test.afterEach(() => {
  process.env.GITHUB_REPOSITORY = originalRepository;
});

/** The source and values of a Lit template, joined in order. */
const flatten = (part) =>
  part.strings ? String.raw({ raw: part.strings }, ...part.values.map(flatten)) : part;

/** Renders the link under the editor, with the environment that the site's build would expose. */
async function renderedLink() {
  const vite = await createServer({
    configFile: false,
    envPrefix: siteConfig({ command: "build" }).envPrefix,
    cacheDir: test.info().outputPath(),
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const { downloadLink } = await vite.ssrLoadModule("/www/playground/your-bot/download-link.ts");
    return flatten(downloadLink());
  } finally {
    await vite.close();
  }
}

test("the guides and the playground link to the release of a known repository", async () => {
  process.env.GITHUB_REPOSITORY = "someone/their-fork";
  const files = manualFiles();
  for (const guide of GUIDES) {
    expect(files.get(`docs/${guide}.html`), guide).toContain(`<a href="${RELEASE}">`);
  }
  expect(await renderedLink()).toContain(`<a href="${RELEASE}">`);
});

test("with no known repository, no page links to a release", async () => {
  process.env.GITHUB_REPOSITORY = "";
  const files = manualFiles();
  for (const [path, contents] of files) {
    expect(String(contents), path).not.toContain("releases/latest");
  }
  expect(files.get("docs/players.html")).toMatch(/from\sthis project&#39;s latest release, unpack/);
  expect(await renderedLink()).toContain('<a href="docs/players.html#');
});
