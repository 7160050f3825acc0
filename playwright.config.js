// These tests run against what `npm run build` wrote to dist/.

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browsers.js";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  // A test often waits, so two workers would leave two cores partly idle.
  workers: 3,
  // A test that loads Python or compiles states a longer timeout.
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  // They start in this order. The long ones come first, so that no worker is left to end alone.
  projects: [
    {
      name: "command",
      testDir: "tests/command",
      // They compile the command and their bots.
      timeout: 600_000,
      expect: { timeout: 45_000 },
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
    {
      name: "chromium",
      testDir: "tests/browser",
      use: { launchOptions: launchOptions("chromium") },
    },
    {
      name: "firefox",
      testDir: "tests/browser",
      // The tag marks what can differ between browsers: the canvas, layout, workers and the sandbox,
      // storage, the clipboard, history, input, and content security policies.
      grep: /@firefox/,
      use: { browserName: "firefox", launchOptions: launchOptions("firefox") },
    },
    { name: "store", testDir: "tests/store" },
    { name: "node", testDir: "tests/node" },
  ],
});
