// Finds or installs the browsers that the tests and benchmarks drive.

import { attempt, findOnPath, run } from "./run.js";
import { announce } from "./toolchain.js";

/** @typedef {"chromium" | "firefox"} Browser */

const PROGRAMS = {
  chromium: ["chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
};

/**
 * Takes the browser from PATH, else from Debian where that is allowed, else from Playwright.
 * @param {Browser} browser
 * @returns {void}
 */
export function setUpBrowser(browser) {
  if (findOnPath(PROGRAMS[browser])) return;
  if (process.getuid?.() === 0 && findOnPath(["apt-get"])) {
    announce(browser);
    const install = ["install", "--yes", "--no-install-recommends", "fonts-dejavu-core"];
    const debianName = PROGRAMS[browser].slice(0, 1);
    const quiet = { DEBIAN_FRONTEND: "noninteractive" };
    attempt("apt-get", ["update"]);
    if (attempt("apt-get", [...install, ...debianName], quiet)) return;
  }
  run("playwright", ["install", browser]);
}

/**
 * @param {Browser} browser
 * @returns {{ executablePath?: string, channel?: string, args?: string[] }}
 */
export function launchOptions(browser) {
  const executablePath = findOnPath(PROGRAMS[browser]);
  if (!executablePath) return {};
  // Playwright drives a stock Firefox over WebDriver BiDi, which it calls a channel.
  if (browser === "firefox") return { executablePath, channel: "moz-firefox" };
  // Where there is no GPU, Chromium would imitate one, at several times the cost of plain drawing.
  return { executablePath, args: ["--disable-gpu"] };
}
