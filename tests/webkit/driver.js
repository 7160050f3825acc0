// WebKitGTK, which speaks WebDriver and not Playwright's protocol. These few requests need no client
// library, and the current selenium-webdriver does not run on Node 20.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test as base, expect } from "../browser/fixtures.js";

export const test = base.extend({
  webkit: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24"]);
      const [display] = await once(screen.stdout, "data");
      const port = await freePort();
      const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
        // Without a GPU, compositing is imitated at a great cost.
        env: {
          ...process.env,
          DISPLAY: `:${Number(display)}`,
          WEBKIT_DISABLE_COMPOSITING_MODE: "1",
        },
        stdio: "ignore",
        detached: true,
      });
      try {
        const session = await connect(`http://127.0.0.1:${port}`);
        await use({ ...session, runningThreads: () => runningThreads(driver.pid) });
      } finally {
        // The browser is in its driver's process group.
        process.kill(-driver.pid, "SIGKILL");
        screen.kill();
      }
    },
    { scope: "worker" },
  ],
});

/** How many of the threads in a session of processes are running, or waiting for a core. */
function runningThreads(session) {
  const states = execFileSync("ps", ["-L", "-o", "state=", "--sid", String(session)]);
  return `${states}`.match(/R/g)?.length ?? 0;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function connect(address) {
  const post = async (path, body = {}) => {
    const response = await fetch(address + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => fetch(`${address}/status`)).toPass({ timeout: 15_000 });
  const session = `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
  /** Runs a function in the page, and waits for its promise. */
  const evaluate = (work, ...args) =>
    post(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args });
  /** Waits for an element, in shadow trees too, by its selector and perhaps some of its text. */
  const find = async (selector, text = "") => {
    let element;
    const found = async () => (element = await evaluate(findInPage, selector, text));
    await expect.poll(found, { message: `${selector} ${text}` }).not.toBeNull();
    return element;
  };
  return {
    goto: (url) => post(`${session}/url`, { url }),
    enterFrame: async () => post(`${session}/frame`, { id: await find("iframe") }),
    evaluate,
    find,
    async click(selector, text) {
      const [id] = Object.values(await find(selector, text));
      await post(`${session}/element/${id}/click`);
    },
  };
}

function findInPage(selector, text) {
  const roots = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll("*")) {
      if (element.matches(selector) && element.textContent.includes(text)) return element;
      if (element.shadowRoot) roots.push(element.shadowRoot);
    }
  }
  return null;
}
