import { expect } from "./fixtures.js";
import { SCRIPT, test } from "./host.js";

test("a page that is not in UTF-8 shows the element's signs and arrows", async ({
  page,
  embed,
}) => {
  const figures = ['controls="transport speed"', 'variant="directional" mode="hide"'].map(
    (attributes) => `<knight-search ${attributes}></knight-search>`,
  );
  await embed(SCRIPT + figures.join(""), { "content-type": "text/html; charset=windows-1252" });
  expect(await page.evaluate(() => document.characterSet)).toBe("windows-1252");
  await expect(page.locator("option", { hasText: /^2×$/ })).toBeAttached();
  await expect(page.getByRole("button", { name: "Down and right" })).toContainText("↘");
});
