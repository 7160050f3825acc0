// `npm run screenshots`: remakes the pictures in docs/images.

import { join } from "node:path";
import { launchOptions, setUpBrowser } from "./lib/browsers.js";
import { root, run } from "./lib/run.js";
import { serve } from "./lib/server.js";
import { setUpToolchain } from "./lib/toolchain.js";

/** Each picture's link, and text that shows once it is complete. */
const PICTURES = {
  playground: ["size=44x26&start=33,17&bomb=15,18&turns=14&strategy=polygon&step=3", "Warmer:"],
  "heat-map": [
    "level=ep2-more-windows&strategy=gangrene&step=5&view=heat-map",
    "every bomb played",
  ],
};

await setUpToolchain();
await setUpBrowser("chromium");
run("node", ["scripts/build.js"]);

const { chromium } = await import("playwright-core");
const host = await serve(join(root, "dist", "site"));
const browser = await chromium.launch(launchOptions("chromium"));
for (const [name, [link, text = ""]] of Object.entries(PICTURES)) {
  const viewport = { width: 1280, height: 760 };
  const page = await browser.newPage({ viewport, colorScheme: "dark", reducedMotion: "reduce" });
  await page.goto(`${host.url}#${link}`);
  await page.getByText(text).first().waitFor();
  await page.waitForTimeout(1000);
  await page.screenshot({ path: join(root, "docs", "images", `${name}.png`) });
}
await browser.close();
host.close();
