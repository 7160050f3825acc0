// The colours that a visitor sees, in the built site.

import { expect, test } from "./fixtures.js";

/** From 0 for black to 255 for white. */
const lightness = (locator, property) =>
  locator.evaluate((element, property) => {
    const context = document.createElement("canvas").getContext("2d");
    context.fillStyle = "#fff";
    context.fillRect(0, 0, 1, 1);
    context.fillStyle = getComputedStyle(element)[property];
    context.fillRect(0, 0, 1, 1);
    return context.getImageData(0, 0, 1, 1).data[1];
  }, property);

for (const file of ["index.html", "tutorial.html"]) {
  test(`the button darkens all of ${file}, and print stays dark on white`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
    await page.goto(site.url + file);
    const parts = [page.locator("body"), page.locator("knight-search").first()];
    const areDark = () =>
      Promise.all(parts.map(async (part) => (await lightness(part, "color")) > 128));
    await expect.poll(areDark).toEqual([false, false]);
    await page.getByRole("button", { name: /dark/i }).click();
    await expect.poll(areDark).toEqual([true, true]);
    await page.emulateMedia({ media: "print" });
    await expect.poll(areDark).toEqual([false, false]);
  });
}
