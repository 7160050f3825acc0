// These tests run against what `npm run build` wrote to dist/.

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/browsers.js";

/** @type {import("./scripts/lib/browsers.js").Browser[]} */
const browsers = ["chromium", "firefox"];

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  projects: [
    { name: "store", testDir: "tests/store" },
    { name: "node", testDir: "tests/node" },
    {
      name: "consumers",
      testDir: "tests/consumers",
      // They install and compile, so they take turns and may take long the first time.
      fullyParallel: false,
      timeout: 600_000,
      use: { launchOptions: launchOptions("chromium") },
    },
    {
      name: "serve",
      testDir: "tests/serve",
      // They compile the command and their bots.
      timeout: 600_000,
      use: { launchOptions: launchOptions("chromium") },
    },
    // Its tests share one browser.
    { name: "webkit", testDir: "tests/webkit", fullyParallel: false },
    ...browsers.map((browserName) => ({
      name: browserName,
      testDir: "tests/browser",
      use: { browserName, launchOptions: launchOptions(browserName) },
    })),
  ],
});
