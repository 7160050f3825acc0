// Finds or installs the browsers that the tests and benchmarks drive.

import { createInterface } from "node:readline";
import { attempt, fail, findOnPath, run } from "./run.js";

/** @typedef {"chromium" | "firefox"} Browser */

const PROGRAMS = {
  // The shell has no windows to open, so a test starts in well under half the time.
  chromium: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
};

/** Each test opens a window of Firefox. These spare it work that no page can see. */
const FIREFOX_PREFERENCES = {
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
 * Takes the browser from PATH, else from Debian where that is allowed, else from Playwright.
 * @param {Browser} browser
 * @returns {Promise<void>}
 */
export async function setUpBrowser(browser) {
  if (findOnPath(PROGRAMS[browser])) return;
  const otherwise = "Playwright downloads a browser into its own cache";
  if (await installFromDebian(PROGRAMS[browser].slice(0, 1), otherwise)) return;
  run("playwright", ["install", browser]);
}

/**
 * WebKitGTK, its WebDriver, and a screen for it: it cannot run without one.
 * @returns {Promise<void>}
 */
export async function setUpWebKit() {
  if (findOnPath(["WebKitWebDriver"]) && findOnPath(["Xvfb"])) return;
  const packages = ["webkit2gtk-driver", "xvfb"];
  if (await installFromDebian(packages, "the tests stop here")) return;
  fail(`The WebKit test needs the system packages ${packages.join(" and ")}.`);
}

/**
 * @param {string[]} programs their packages
 * @param {string} otherwise what happens if the person at the terminal says no
 * @returns {Promise<boolean>} whether they were installed
 */
async function installFromDebian(programs, otherwise) {
  const packages = [...programs, "fonts-dejavu-core"];
  if (process.getuid?.() !== 0 || !findOnPath(["apt-get"])) return false;
  const list = new Intl.ListFormat("en-GB").format(packages);
  const question = `Install the system packages ${list} with apt-get?\nIf not, ${otherwise}.`;
  if (!(await agrees(question))) return false;
  console.error(`\nInstalling ${list}. This happens once.\n`);
  attempt("apt-get", ["update"]);
  const install = ["install", "--yes", "--no-install-recommends", ...packages];
  return attempt("apt-get", install, { DEBIAN_FRONTEND: "noninteractive" });
}

/**
 * Asks the person at the terminal. Where there is none to ask, the answer is yes.
 * @param {string} question
 * @returns {Promise<boolean>}
 */
async function agrees(question) {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return true;
  process.stderr.write(`${question} [y/N] `);
  const reader = createInterface({ input: process.stdin });
  const { value: answer = "" } = await reader[Symbol.asyncIterator]().next();
  reader.close();
  return /^y(es)?$/i.test(answer.trim());
}

/**
 * @param {Browser} browser
 * @returns {import("playwright-core").LaunchOptions}
 */
export function launchOptions(browser) {
  const executablePath = findOnPath(PROGRAMS[browser]);
  if (!executablePath) return {};
  if (browser === "firefox") {
    // Playwright drives a stock Firefox over WebDriver BiDi, which it calls a channel.
    return { executablePath, channel: "moz-firefox", firefoxUserPrefs: FIREFOX_PREFERENCES };
  }
  // Where there is no GPU, Chromium would imitate one, at several times the cost of plain drawing.
  return { executablePath, args: ["--disable-gpu"] };
}
