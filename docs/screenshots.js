// `npm run screenshots`: remakes the pictures in docs/images.

import { chromium } from "playwright-core";
import { launchOptions } from "../tests/browsers.js";
import { examples } from "../tests/examples.js";
import { serve } from "../tests/server.js";

const host = await serve("dist/site");
const browser = await chromium.launch(launchOptions("chromium"));

async function open(path, width = 1280, height = 760) {
  const page = await browser.newPage({
    viewport: { width, height },
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  await page.goto(host.url + path);
  return page;
}

/** `text` shows once the picture is complete. */
async function save(page, name, text) {
  await page.getByText(text).first().waitFor({ timeout: 60_000 });
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `docs/images/${name}.png` });
  await page.close();
}

async function resultOf(name, ...jumps) {
  const page = await open("#size=16x1&variant=directional&bomb=15&turns=5&mode=play&no-aids");
  for (const jump of jumps) {
    await page.getByLabel("Window to jump to").fill(String(jump));
    await page.keyboard.press("Enter");
  }
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Send my result" }).click();
  return (await page.getByRole("textbox", { name: "Result" }).inputValue()).replace(
    /.*\n.*#/,
    "https://example.org/#",
  );
}

await save(
  await open("#size=44x26&start=33,17&bomb=15,18&turns=14&strategy=polygon&step=3"),
  "playground",
  "Warmer:",
);
await save(
  await open("#level=ep2-more-windows&strategy=gangrene&step=5&view=heat-map"),
  "heat-map",
  "every bomb played",
);
await save(
  await open("embed.html#variant=directional&size=40x60&start=6,6&bomb=38,38&step=2", 720, 520),
  "element",
  "are left",
);

const canvas = await open("examples/canvas/index.html", 760, 720);
await canvas.getByText("Windows left").waitFor();
await canvas.getByRole("button", { name: "Jump" }).dblclick();
await save(canvas, "canvas", "Windows left");

const bot = await open("#level=ep1-tower&view=bot", 1366, 768);
const buffer = Buffer.from(examples("players.md", "python")[0]);
await bot
  .locator("input[type=file]")
  .setInputFiles({ name: "bot.py", mimeType: "text/plain", buffer });
await bot.getByText("Python is a download").waitFor();
await bot.getByRole("button", { name: "Test my bot" }).click();
await save(bot, "diagnosis", "still possible");

const links = [await resultOf("Pupil 1", 8, 12, 14, 15), await resultOf("Pupil 2", 1, 2, 3, 4, 5)];
const table = await open("class.html", 900, 610);
await table.getByRole("textbox").fill([...links, links[0].slice(0, 150)].join("\n"));
await save(table, "class", "1 row to check");

await browser.close();
host.close();
