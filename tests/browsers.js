// How the tests and benchmarks start a browser.

import which from "which";

/** @typedef {"chromium" | "firefox"} Browser */

const PROGRAMS = {
  chromium: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
};

/** These spare Firefox work that no page can see, such as new processes for each test. */
const FIREFOX_PREFERENCES = {
  "accessibility.force_disabled": 1,
  "dom.ipc.keepProcessesAlive.web": 1,
  "dom.ipc.processCount": 1,
  "dom.ipc.processPrelaunch.enabled": false,
  "fission.autostart": false,
  "javascript.options.wasm_optimizingjit": false,
  "browser.cache.disk.enable": false,
  "browser.chrome.site_icons": false,
  "browser.newtab.preload": false,
  "browser.newtabpage.enabled": false,
  "browser.pagethumbnails.capturing_disabled": true,
  "browser.sessionstore.max_tabs_undo": 0,
  "browser.sessionstore.max_windows_undo": 0,
  "places.history.enabled": false,
  "sidebar.revamp": false,
};

/**
 * @param {Browser} browser
 * @returns {import("playwright-core").LaunchOptions}
 */
export function launchOptions(browser) {
  const executablePath = PROGRAMS[browser]
    .map((name) => which.sync(name, { nothrow: true }))
    .find((path) => path !== null);
  if (!executablePath) return {};
  if (browser === "firefox") {
    // Playwright drives a stock Firefox over WebDriver BiDi, which it calls a channel.
    return { executablePath, channel: "moz-firefox", firefoxUserPrefs: FIREFOX_PREFERENCES };
  }
  // Where there is no GPU, Chromium would imitate one, at several times the cost of plain drawing.
  return { executablePath, args: ["--disable-gpu"] };
}
