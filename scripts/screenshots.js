// `npm run screenshots`: remakes the pictures in docs/images.

import { chromium } from "playwright-core";
import { launchOptions } from "../tests/browsers.js";
import { serve } from "../tests/server.js";

/** Each picture's link, and text that shows once it is complete. */
const PICTURES = {
  playground: ["size=44x26&start=33,17&bomb=15,18&turns=14&strategy=polygon&step=3", "Warmer:"],
  "heat-map": [
    "level=ep2-more-windows&strategy=gangrene&step=5&view=heat-map",
    "every bomb played",
  ],
};

const host = await serve("dist/site");
const browser = await chromium.launch(launchOptions("chromium"));
for (const [name, [link, text = ""]] of Object.entries(PICTURES)) {
  const viewport = { width: 1280, height: 760 };
  const page = await browser.newPage({ viewport, colorScheme: "dark", reducedMotion: "reduce" });
  await page.goto(`${host.url}#${link}`);
  await page.getByText(text).first().waitFor();
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `docs/images/${name}.png` });
}
await browser.close();
host.close();
