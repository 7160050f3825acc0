// `npm start`, whose development wasm and development server no other test uses.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, test } from "../browser/fixtures.js";

test.skip(process.platform === "win32", "It is ended as a process group");

test("npm start serves the playground, its worker and the lesson", async ({ page }) => {
  const start = spawn("npm", ["start", "--", "--host=127.0.0.1", "--port=0"], {
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: "1" },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  const closed = once(start, "close");
  let log = "";
  start.stderr.on("data", (text) => (log += text));
  let address;
  for await (const line of createInterface(start.stdout)) {
    address = /Local: +(\S+)/.exec(line)?.[1];
    if (address) break;
  }
  start.stdout.resume();
  expect(address, log).toBeDefined();
  try {
    await page.goto(`${address}#size=9x9&step=0&view=heat-map`);
    const status = page.getByRole("region", { name: "Heat map" }).getByRole("status");
    await expect(status).toHaveText("Exact: every bomb played, 80 in all.", { timeout: 60_000 });
    await page.goto(`${address}lesson.html`);
    await expect(page.locator("knight-search").first()).toContainText("7 turns left");
  } finally {
    await page.close();
    process.kill(-start.pid);
    await closed;
  }
});
