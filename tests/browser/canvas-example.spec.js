// examples/canvas, as the site serves it and with wasm-pack's own output in place of solver.js.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const LIT = "245,200,107";

/** Counts the windows that are lit on the canvas, by a pixel that neither dot covers. */
const litWindows = (page) =>
  page.locator("canvas").evaluate((canvas, lit) => {
    const pen = canvas.getContext("2d");
    const colour = (index) =>
      pen
        .getImageData((index % 36) * 40 + 8, Math.floor(index / 36) * 40 + 8, 1, 1)
        .data.slice(0, 3);
    return Array.from({ length: 36 * 24 }, (_, index) => `${colour(index)}`).filter(
      (each) => each === lit,
    ).length;
  }, LIT);

async function playToTheEnd(page, hints) {
  const status = page.getByRole("status");
  await expect(status).toContainText("Windows left");
  await page.getByLabel("Hints").selectOption(hints);
  for (let jumps = 0; jumps < 12; jumps++) {
    const left = /Windows left: (\d+)/.exec(await status.textContent())?.[1];
    if (!left) break;
    expect(await litWindows(page)).toBe(Number(left));
    await page.getByRole("button", { name: "Jump" }).click();
  }
  await expect(status).toHaveText("Found the bomb.");
}

for (const hints of ["Directions", "Warmer or colder"]) {
  test(`the canvas example finds the bomb with the hints "${hints}"`, async ({ page, site }) => {
    await page.goto(`${site.url}examples/canvas/index.html`);
    await playToTheEnd(page, hints);
    expect(site.requests.map((path) => path.split("/").at(-1))).toEqual([
      "index.html",
      "solver.js",
    ]);
  });
}

test("the canvas example runs on wasm-pack's output", async ({ page, site }) => {
  const pkg = "../../pkg/shadows_of_the_knight.js";
  const example = readFileSync("examples/canvas/index.html", "utf8");
  site.replies.set("examples/canvas/index.html", {
    body: example.replace('from "../../solver.js"', `from "${pkg}"`),
  });
  for (const file of ["shadows_of_the_knight.js", "shadows_of_the_knight_bg.wasm"])
    site.replies.set(`pkg/${file}`, { body: readFileSync(`build/pkg/${file}`) });
  await page.goto(`${site.url}examples/canvas/index.html`);
  await playToTheEnd(page, "Warmer or colder");
});
