// A shared level from its opening to its result, and the ladder. tests/store/play.spec.js has the logic.

import { jumpTo, pixelOf } from "./board.js";
import { expect, expectAccessible, test } from "./fixtures.js";

const CHALLENGE = "size=9x9&start=1,1&bomb=6,4&turns=8&mode=play";
const button = (page, name) => page.getByRole("button", { name, exact: true });

for (const [name, game] of [
  ["a new challenge", `${CHALLENGE}&beat=5`],
  ["a challenge in progress", `${CHALLENGE}&jumps=7,7`],
  ["Hide in Episode 2", "level=ep2-so-many-windows&mode=hide"],
  ["Hide in Episode 1", "level=ep1-a-lot-of-jumps&mode=hide"],
]) {
  test(`${name} fits a phone either way up, with no playback bar @firefox`, async ({
    page,
    open,
  }) => {
    const board = await open(game);
    for (const [width, height] of [
      [360, 640],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of ["canvas", ".caption", ".turns", ".moves"]) {
        await expect(board.locator(part), `${part} of ${game}`).toBeInViewport({ ratio: 1 });
      }
      expect((await board.locator("canvas").boundingBox()).height).toBeGreaterThan(200);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
    await expect(board.getByRole("slider")).toHaveCount(0);
  });
}

test("no field is so small on a phone that iOS would zoom in", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const fields = page.locator(
    "input:not([type=checkbox], [type=range], [type=radio]), select, textarea, [contenteditable]",
  );
  const expectLarge = async () => {
    const sizes = await fields.evaluateAll((all) =>
      all.map((field) => parseFloat(getComputedStyle(field).fontSize)),
    );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
    expect(sizes).not.toEqual([]);
  };
  await open("size=9x9&step=1");
  await button(page, "Customise").click();
  await expectLarge();
  for (const [tab, sign] of [
    ["Play", "Window to jump to"],
    ["Your bot", "code"],
  ]) {
    await button(page, tab).first().click();
    await page.getByRole("textbox", { name: sign }).first().waitFor();
    await expectLarge();
  }
  await button(page, "Share").click();
  await page.getByRole("dialog").waitFor();
  await expectLarge();
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("the first tap says that a second one jumps", async ({ page, open }) => {
    const board = await open(CHALLENGE);
    const { x, y } = await pixelOf(board, "5,5");
    await page.touchscreen.tap(x, y);
    await expect(board).toContainText("Tap again to jump.");
    await page.touchscreen.tap(x, y);
    await expect(board).toContainText("7 turns left");
  });
});

/** Opens a challenge on a phone whose share sheet stores what it is given in `sent`. */
async function receiveChallenge(page, site) {
  await page.addInitScript(() => {
    navigator.share = async (data) => (globalThis.sent = data);
  });
  await page.setViewportSize({ width: 360, height: 640 });
  // On 127.0.0.1 the page treats its links as local, and does not use the share sheet.
  await page.goto(`${site.url.replace("127.0.0.1", "knight.localhost")}#${CHALLENGE}&beat=4`);
  return page.locator("knight-search");
}

test("a challenge hides the rest of the playground until it is won", async ({ page, site }) => {
  const board = await receiveChallenge(page, site);
  await expect(page.locator(".mission")).toContainText(
    /8 jumps.*warmer means closer.*To beat\s*4/s,
  );
  await expect(button(page, "Compare")).not.toBeInViewport();
  await expectAccessible(page);

  await jumpTo(board, "7,7", "6,4");
  const result = page.getByRole("region", { name: "Result" });
  await expect(result).toContainText(/You beat the score!.*You\s*2.*Sender\s*4.*Par\s*\d/s);
  await expect(button(page, "Compare")).toBeInViewport();
  await expectAccessible(page);
});

test("a result is shared without its bomb", async ({ page, site }) => {
  await jumpTo(await receiveChallenge(page, site), "7,7", "6,4");
  await button(page, "Send my result").click();
  const { text, url } = await page.evaluate(() => sent);
  expect(text).toContain("in 2 jumps");
  expect(url).toMatch(/bomb=secret-\w+&.*mode=play&beat=2&result=\w{20}&end=1$/);
  expect(text + url).not.toContain("6,4");
});

test("a second try at a challenge is shared as helped", async ({ page, site }) => {
  const board = await receiveChallenge(page, site);
  const result = page.getByRole("region", { name: "Result" });
  await jumpTo(board, "7,7", "6,4");
  await expect(page.locator(".primary:visible, .main:visible")).toHaveText(["Send my result"]);
  await expect(page.getByRole("button", { name: /again|New (bomb|game)/ })).toHaveCount(1);
  await button(page, "Try again").click();
  await jumpTo(board, "6,4");
  await expect(result).toContainText("Found, with help");
  await button(page, "Send my result").click();
  expect((await page.evaluate(() => sent)).url).toContain("&beat=1&helped=1");
});

for (const [reason, host, share] of [
  ["without a share sheet", "knight.localhost", "undefined"],
  ["where links are local", "127.0.0.1", "async () => {}"],
]) {
  test(`${reason}, Share leads with the result`, async ({ page, site }) => {
    await page.addInitScript(`navigator.share = ${share}`);
    await page.goto(`${site.url.replace("127.0.0.1", host)}#${CHALLENGE}&turns=1`);
    await jumpTo(page, "7,7");
    await button(page, "Send my result").click();
    await expect(page.getByRole("textbox", { name: "Result" })).toHaveValue(
      /^The bomb got away from me/,
    );
  });
}

test("a level of the ladder stays won, in another tab too @firefox", async ({ page, open }) => {
  const board = await open();
  await button(page, "Try it yourself").click();
  await expect(page.getByRole("heading", { name: "Level 1: Halving a line" })).toBeVisible();
  await jumpTo(board, "8", "12", "14", "15");
  await button(page, "Next: Two axes at once").click();
  await expect(page.getByRole("heading", { name: "Level 2: Two axes at once" })).toBeVisible();

  const other = await page.context().newPage();
  await other.goto(page.url().split("#")[0]);
  await button(other, "Play").first().click();
  await expect(other.getByRole("link", { name: "Halving a line" })).toContainText("won in 4");
});

test("the ladder can be climbed without storage", async ({ page, open }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  const board = await open();
  await button(page, "Try it yourself").click();
  await jumpTo(board, "8", "12", "14", "15");
  await expect(page.getByRole("link", { name: "Halving a line" })).toContainText("won in 4");
});

test("a challenge is followed in a second tab, and says what help costs", async ({
  page,
  open,
}) => {
  const board = await open(CHALLENGE);
  await expect(board).toContainText("Undo, Start again or a suggestion counts as help.");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await jumpTo(other, "7,7");
  await button(other, "Show me a good jump").click();
  await expect(board).toContainText(/7 turns left\s+with help/);
});

test("the result and the first line of its review are in view together", async ({ page, open }) => {
  for (const [width, height] of [
    [1366, 768],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    await jumpTo(
      await open(`size=${width > 400 ? 17 : 18}x1&variant=directional&bomb=12&turns=5&mode=play`),
      ..."12345",
    );
    await expect(page.getByRole("heading", { name: "The bomb got away" })).toBeInViewport({
      ratio: 1,
    });
    await expect(
      page
        .getByText(/gave up a guaranteed win/)
        .locator("visible=true")
        .first(),
      // Rounding can clip a fraction of a pixel from the text's inline box.
    ).toBeInViewport({ ratio: 0.99 });
  }
});

test("Watch on a phone held sideways has the layout of Play @firefox", async ({ page, open }) => {
  await page.setViewportSize({ width: 740, height: 340 });
  const board = await open("level=ep2-more-windows&step=2");
  await expect(board.getByRole("slider").first()).toBeInViewport({ ratio: 1 });
  expect((await board.locator("canvas").boundingBox()).height).toBeGreaterThan(200);
});
