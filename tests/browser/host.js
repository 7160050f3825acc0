import { serve } from "../server.js";
import { test as base } from "./fixtures.js";

export const SCRIPT = '<script src="knight-search.js"></script>';

export function hostPage(body) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>A blog</title><main><h1>A blog</h1>${body}</main>`;
}

export const test = base.extend({
  /** Opens somebody else's page, which has the single script beside it, and returns its embeds. */
  embed: async ({ page }, use) => {
    const host = await serve("dist");
    await use(async (body, headers) => {
      host.replies.set("blog.html", { body: hostPage(body), headers });
      await page.goto(`${host.url}blog.html`);
      const embeds = page.locator("knight-search");
      await embeds.evaluateAll((all) => Promise.allSettled(all.map(({ ready }) => ready)));
      return embeds;
    });
    host.close();
  },
});

/** Runs in the page before its scripts, and keeps each wasm instance in `instances`. */
export function watchInstances() {
  const { instantiate } = WebAssembly;
  globalThis.instances = [];
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    instances.push(result.instance ?? result);
    return result;
  };
}
