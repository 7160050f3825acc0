import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../server.js";

export { expect };

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

export const test = base.extend({
  /** The built site, under a sub-path as on GitHub Pages. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const host = await serve("dist/site", "/some/repo/");
    await use(host);
    host.close();
  },

  /** Matches the errors that a test causes on purpose. */
  expectedErrors: [undefined, { option: true }],

  /** A Firefox window is slow to open, so the tests share one window and get a tab each. */
  firefoxWindow: [
    async ({ browser, browserName }, use) =>
      use(browserName === "firefox" && (await (await browser.newContext()).newPage())),
    { scope: "worker" },
  ],

  /** Any other error that a page leaves uncaught fails its test. */
  page: async ({ browser, firefoxWindow, viewport, expectedErrors }, use) => {
    const context = firefoxWindow ? firefoxWindow.context() : await browser.newContext();
    const page = await (firefoxWindow ? newTab(firefoxWindow, viewport) : context.newPage());
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    const tabs = context.pages().filter((tab) => tab !== firefoxWindow);
    await Promise.all(firefoxWindow ? tabs.map((tab) => tab.close()) : [context.close()]);
    expect(errors.filter((message) => !expectedErrors?.test(message))).toEqual([]);
  },

  /** Opens the playground on a link's fragment, and returns its board. */
  open: async ({ page, site }, use) => {
    await reduceMotion(page);
    await use(async (fragment = "") => {
      await page.goto(`${site.url}index.html${fragment && `#${fragment}`}`);
      const board = page.locator("knight-search").first();
      await board.evaluate((element) => element.ready);
      return board;
    });
  },
});

/** Without a GPU, animation keeps a core busy. The element and tutorial tests keep it on. */
export async function reduceMotion(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // Firefox's driver ignores that emulation, so the media query is stubbed as well.
  if (page.context().browser().browserType().name() !== "firefox") return;
  await page.addInitScript(() => {
    const original = matchMedia;
    window.matchMedia = (query) =>
      original(query.replace("(prefers-reduced-motion: reduce)", "all"));
  });
}

async function newTab(opener, viewport) {
  const opening = opener.context().waitForEvent("page");
  await opener.evaluate(() => void open("about:blank", "_blank", "noopener"));
  const tab = await opening;
  await tab.setViewportSize(viewport);
  return tab;
}

/** Uses the keyboard, since a click would time out if autoplay had already disabled the button. */
export function skipToEnd(scope) {
  return scope.getByRole("button", { name: "Skip to the end" }).press("Enter");
}

export async function expectAccessible(page) {
  await page.evaluate(`${AXE}; undefined`);
  const violations = await page.evaluate(
    async () => (await axe.run({ resultTypes: ["violations"] })).violations,
  );
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

/** Clicks a button, and returns the file that it downloads. */
export async function save(page, button) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  const download = await downloading;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Fast-forwards playback until `scope` has the text. Needs `page.clock.install()` first. */
export async function playUntil(scope, text) {
  await expect(async () => {
    await scope.page().clock.runFor(5000);
    expect(await scope.locator(".caption").textContent()).toContain(text);
  }).toPass({ intervals: [0], timeout: 15_000 });
}
