// The browsers and the bots' compilers that the tests need.

import { createInterface } from "node:readline/promises";
import { output, run } from "./shell.js";

/** @typedef {Record<string, string[]>} Needs by Debian's package, commands of which one must work */

/** @type {Needs} */
const USUAL = {
  // The shell has no windows to open, so a test starts in well under half the time.
  "chromium-headless-shell": [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
  ].map((program) => `${program} --version`),
  "g++": ["g++ --version"],
  python3: ["python3 --version"],
};

/** @type {Needs} */
const FOR_ALL = {
  "default-jdk-headless": ["javac -version"],
  "firefox-esr": ["firefox-esr --version", "firefox --version"],
  "webkit2gtk-driver": ["command -v WebKitWebDriver"],
  xvfb: ["command -v Xvfb"],
};

/**
 * They come from Debian where that is allowed. Elsewhere Playwright fetches the browsers, and a test
 * that lacks anything else fails or is reported as skipped.
 * @type {(all: boolean) => Promise<import("./setup.js").Installation[]>}
 */
export async function systemPackages(all) {
  const missing = Object.entries({ ...USUAL, ...(all ? FOR_ALL : {}) })
    .filter(([, commands]) => commands.every((command) => output(command) === undefined))
    .map(([name]) => name);
  if (missing.length === 0) return [];

  const packages = [...missing, "fonts-dejavu-core"].join(" ");
  const canInstall = process.getuid?.() === 0 && output("apt-get --version");
  if (canInstall && (await agrees(`Install the system packages ${packages} with apt-get?`))) {
    const command = `apt-get -qq update; apt-get -qq install --no-install-recommends ${packages}`;
    const install = () => run(`(${command}) >/dev/null`, { DEBIAN_FRONTEND: "noninteractive" });
    return [{ name: `with apt-get: ${packages}`, install }];
  }
  return ["chromium", "firefox"]
    .filter((browser) => missing.some((name) => name.startsWith(browser)))
    .map((browser) => ({
      name: `Playwright's ${browser}, unless its cache has that`,
      install: () => run(`playwright install ${browser}`),
    }));
}

/**
 * Asks the person at the terminal. Where there is none to ask, the answer is yes.
 * @type {(question: string) => Promise<boolean>}
 */
async function agrees(question) {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return true;
  process.stderr.write(`${question} [y/N] `);
  const reader = createInterface({ input: process.stdin });
  const { value: answer = "" } = await reader[Symbol.asyncIterator]().next();
  reader.close();
  return /^y(es)?$/i.test(answer.trim());
}
