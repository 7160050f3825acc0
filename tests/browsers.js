// How the tests and benchmarks start a browser.

import which from "which";

/** @typedef {"chromium" | "firefox"} Browser */

const PROGRAMS = {
  chromium: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
};

/** Disables Firefox background work that no page can observe, such as a new process per test. */
const FIREFOX_PREFERENCES = {
  "accessibility.force_disabled": 1,
  "dom.ipc.keepProcessesAlive.web": 1,
  "dom.ipc.processCount": 1,
  "dom.ipc.processPrelaunch.enabled": false,
  "fission.autostart": false,
  "javascript.options.wasm_optimizingjit": false,
  "browser.cache.disk.enable": false,
  "browser.chrome.site_icons": false,
  "browser.contentblocking.database.enabled": false,
  "browser.formfill.enable": false,
  "browser.newtab.preload": false,
  "browser.newtabpage.enabled": false,
  "browser.pagethumbnails.capturing_disabled": true,
  "browser.sessionstore.debug.no_auto_updates": true,
  "browser.sessionstore.max_tabs_undo": 0,
  "browser.sessionstore.max_windows_undo": 0,
  "browser.translations.enable": false,
  "browser.urlbar.trustPanel.featureGate": false,
  "extensions.enabledScopes": 0,
  "extensions.formautofill.addresses.supported": "off",
  "extensions.formautofill.creditCards.supported": "off",
  "extensions.webcompat.enable_interventions": false,
  "extensions.webcompat.enable_shims": false,
  "extensions.webextensions.remote": false,
  // Without a GPU, each frame of the browser's own bars is drawn by the CPU too.
  "layout.frame_rate": 20,
  "layout.spellcheckDefault": 0,
  "places.history.enabled": false,
  "privacy.bounceTrackingProtection.mode": 0,
  "reader.parse-on-load.enabled": false,
  "sidebar.revamp": false,
  "toolkit.storage.synchronous": 0,
  "ui.caretBlinkTime": 0,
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
  // Where there is no GPU, Chromium would emulate one, at several times the cost of plain drawing.
  return { executablePath, args: ["--disable-gpu"] };
}
