// Finds or installs the browsers that the tests and benchmarks drive.

import { createInterface } from "node:readline";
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
 * @returns {Promise<void>}
 */
export async function setUpBrowser(browser) {
  if (findOnPath(PROGRAMS[browser])) return;
  const packages = [...PROGRAMS[browser].slice(0, 1), "fonts-dejavu-core"];
  if (process.getuid?.() === 0 && findOnPath(["apt-get"]) && (await mayInstall(packages))) {
    announce(browser);
    const install = ["install", "--yes", "--no-install-recommends", ...packages];
    const quiet = { DEBIAN_FRONTEND: "noninteractive" };
    attempt("apt-get", ["update"]);
    if (attempt("apt-get", install, quiet)) return;
  }
  run("playwright", ["install", browser]);
}

/**
 * Asks the person at the terminal. Where there is none to ask, the answer is yes.
 * @param {string[]} packages
 * @returns {Promise<boolean>}
 */
async function mayInstall(packages) {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return true;
  process.stderr.write(
    `Install the system packages ${packages.join(" and ")} with apt-get?\n` +
      "If not, Playwright downloads a browser into its own cache. [y/N] ",
  );
  const reader = createInterface({ input: process.stdin });
  const { value: answer = "" } = await reader[Symbol.asyncIterator]().next();
  reader.close();
  return /^y(es)?$/i.test(answer.trim());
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
