// Serves docs/ as pages of the site, so that the download has the manual offline.

import { readdirSync, readFileSync } from "node:fs";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

/** A link to the latest release, written so that it works when GitHub shows the Markdown. */
const RELEASE_LINK = /\[([^\]]+)\]\((?:\.\.\/){3}releases\/latest\)/g;

/**
 * Adapts links to the site. If the repository is unknown, a link to its release becomes plain text.
 * @param {string} markdown
 */
function rewriteLinks(markdown) {
  const repository = process.env.GITHUB_REPOSITORY;
  const release = repository ? `[$1](https://github.com/${repository}/releases/latest)` : "$1";
  return markdown.replace(/(\]\([\w-]+)\.md/g, "$1.html").replace(RELEASE_LINK, release);
}

/** @returns {Map<string, string | Buffer>} each file by its path in the site */
export function manualFiles() {
  const marked = new Marked(gfmHeadingId());
  const template = readFileSync("docs/page.html", "utf8");
  /** @type {(name: string) => [string, string | Buffer]} */
  const page = (name) => {
    const text = rewriteLinks(readFileSync(`docs/${name}`, "utf8"));
    const parts = { title: /^# (.*)/.exec(text)?.[1], body: marked.parse(text) };
    return [
      `docs/${name.replace(/md$/, "html")}`,
      template.replace(/{(title|body)}/g, (_, key) => Reflect.get(parts, key)),
    ];
  };
  /** @type {(name: string) => [string, string | Buffer]} */
  const image = (name) => [`docs/images/${name}`, readFileSync(`docs/images/${name}`)];
  const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));
  return new Map([...pages.map(page), ...readdirSync("docs/images").map(image)]);
}

/** @type {import("vite").Plugin} */
export const manual = {
  name: "manual",
  generateBundle() {
    for (const [fileName, source] of manualFiles())
      this.emitFile({ type: "asset", fileName, source });
  },
  configureServer(server) {
    server.middlewares.use("/docs", ({ url }, response, next) => {
      const file = url?.endsWith(".html") && manualFiles().get(`docs${url}`);
      if (file) response.setHeader("content-type", "text/html").end(file);
      else next();
    });
  },
};
