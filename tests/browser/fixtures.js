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

  /** A window of Firefox takes as long to open as most tests take, so they share one, a tab each. */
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

/** Without a GPU, animation keeps a core busy. The tests of the element and the tutorial have it. */
export async function reduceMotion(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // Firefox's driver ignores that, so there the page's own question gets the answer.
  if (page.context().browser().browserType().name() !== "firefox") return;
  await page.addInitScript(() => {
    const ask = matchMedia;
    window.matchMedia = (query) => ask(query.replace("(prefers-reduced-motion: reduce)", "all"));
  });
}

async function newTab(opener, viewport) {
  const opening = opener.context().waitForEvent("page");
  await opener.evaluate(() => void open("about:blank", "_blank", "noopener"));
  const tab = await opening;
  await tab.setViewportSize(viewport);
  changeFragmentsFromInside(tab);
  return tab;
}

/**
 * If the page updates its history just as Firefox's driver changes the fragment, the driver waits
 * for a new document, which never comes.
 */
function changeFragmentsFromInside(tab) {
  const load = tab.goto.bind(tab);
  const assign = (url) =>
    new Promise((resolve) => {
      addEventListener("hashchange", () => resolve(), { once: true });
      if (new URL(url).href === location.href) resolve();
      location.assign(url);
    });
  tab.goto = (url) =>
    url.startsWith(`${tab.url().split("#")[0]}#`) ? tab.evaluate(assign, url) : load(url);
}

/** A click would wait for ever if the game had played to its end, and disabled the button. */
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

/** Presses a button, and returns the file that the page offers. */
export async function save(page, button) {
  // Playwright hears of no download from a stock Firefox, so the file is read from its link.
  await page.evaluate(() => {
    window.offered = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        const reader = new FileReader();
        reader.onload = () => resolve([this.download, reader.result.split(",")[1]]);
        reader.readAsDataURL(await (await fetch(this.href)).blob());
      };
    });
  });
  await page.getByRole("button", { name: button }).click();
  const [name, base64] = await page.evaluate(() => window.offered);
  return { name, bytes: Buffer.from(base64, "base64") };
}
