// The picture follows the page's styles, on screen and on paper.

import { readFileSync } from "node:fs";
import { picture } from "./board.js";
import { expect } from "./fixtures.js";
import { SCRIPT, test } from "./host.js";

const FIGURE =
  '<knight-search size="12x8" start="1,1" bomb="9,6" step="1" theme="dark" style="width: 300px"></knight-search>';

test("each property of the picture is drawn as soon as an ancestor changes it @firefox", async ({
  embed,
}) => {
  const board = await embed(SCRIPT + FIGURE);
  const [{ declarations }] = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules;
  const colours = declarations[0].cssProperties
    .filter(({ description }) => description.includes("colour"))
    .map(({ name }) => name)
    .filter((name) => !["--knight-background", "--knight-text"].includes(name));
  expect(colours).toContain("--knight-lit");
  let before = await picture(board);
  for (const change of [
    ...colours.map((name) => [name, "#1a9"]),
    ["--knight-scale", "2"],
    ["--knight-font", "monospace"],
  ].reverse()) {
    await board.evaluate(
      (_, [name, value]) => document.body.style.setProperty(name, value),
      change,
    );
    await expect.poll(async () => (await picture(board)) === before, change[0]).toBe(false);
    before = await picture(board);
  }
});

test("a figure that was never seen prints, sharp and on white @firefox", async ({
  page,
  embed,
  browserName,
}) => {
  const board = await embed(`${SCRIPT}<p style="height: 3000px"></p>${FIGURE}`);
  await board.locator("canvas").evaluate((canvas) => {
    globalThis.look = () => ({
      corner: [...canvas.getContext("2d").getImageData(1, 1, 1, 1).data],
      hasLit: new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      ).includes(0xff1ca8f5),
      dots: Math.round(canvas.width / canvas.clientWidth),
    });
    // These come after the board's own listeners.
    const keep = () => (globalThis.printed = look());
    addEventListener("beforeprint", keep);
    globalThis.paper = matchMedia("print");
    paper.addEventListener("change", ({ matches }) => matches && keep());
  });
  // Only Chromium's driver can print.
  if (browserName === "chromium") await page.pdf();
  else {
    await page.evaluate(() => {
      for (const type of ["beforeprint", "afterprint"]) dispatchEvent(new Event(type));
    });
  }
  expect(await page.evaluate(() => printed)).toEqual({
    corner: [255, 255, 255, 255],
    hasLit: true,
    dots: 3,
  });
  await picture(board);
  const { corner, dots } = await page.evaluate(() => look());
  expect([corner[0] < 20, corner[3], dots]).toEqual([true, 255, 1]);
});
