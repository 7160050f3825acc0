// These tests run against what `npm run build` wrote to dist/.

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browsers.js";

/** @type {import("./tests/browsers.js").Browser[]} */
const browsers = ["firefox", "chromium"];

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  // A test often waits, so two workers would leave two cores partly idle.
  workers: 3,
  // These only end a test that hangs, so they leave room for a machine that is slow or busy.
  timeout: 240_000,
  expect: { timeout: 45_000 },
  reporter: "dot",
  // They start in this order. The long ones come first, so that no worker is left to end alone.
  projects: [
    {
      name: "command",
      testDir: "tests/command",
      // They compile the command and their bots.
      timeout: 600_000,
      use: { launchOptions: launchOptions("chromium") },
    },
    {
      name: "consumers",
      testDir: "tests/consumers",
      // They install and compile, so they take turns and may take long the first time.
      fullyParallel: false,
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
    { name: "store", testDir: "tests/store" },
    { name: "node", testDir: "tests/node" },
  ],
});
