import { KEY, SMALL_LEVEL, test } from "./bot-panel.js";
import { expect, expectAccessible, save } from "./fixtures.js";

test("typed code survives a reload, another level and the other hints", async ({
  page,
  openBot,
}) => {
  const bot = await openBot();
  await bot.write("// mine");
  await page.keyboard.type(" too");
  await page.reload();
  await expect(bot.editor).toHaveText("// mine too");
  await openBot("level=ep2-tower&step=0");
  await expect(bot.editor).toContainText("WARMER");
  await openBot(SMALL_LEVEL);
  await expect(bot.editor).toHaveText("// mine too");
  expect(page.url()).not.toContain("mine");
});

test("denied storage gets a notice, and the code lasts as long as the page", async ({
  page,
  openBot,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const bot = await openBot();
  await expect(bot.panel).toContainText("denies the page storage");
  await bot.write("// mine");
  await bot.panel.getByLabel("Language").selectOption("Python");
  await bot.panel.getByLabel("Language").selectOption("JavaScript");
  await expect(bot.editor).toHaveText("// mine");
  await expectAccessible(page);
});

test("full storage gets a notice until there is room again", async ({ page, openBot }) => {
  const bot = await openBot();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await bot.write("// mine");
  await expect(bot.panel).toContainText("storage is full");
  await page.evaluate(() => localStorage.clear());
  await bot.write("// mine again");
  await expect(bot.panel).not.toContainText("storage is full");
  const saved = await page.evaluate(
    (key) => localStorage.getItem(key),
    `${KEY}.directional.javascript`,
  );
  expect(saved).toBe("// mine again");
});

test("code is opened from a file and downloaded as one", async ({ page, openBot }) => {
  const bot = await openBot();
  const openFile = (name, buffer) =>
    bot.panel.locator("input[type=file]").evaluate(
      (input, [name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        input.files = transfer.files;
        input.dispatchEvent(new Event("change"));
      },
      [name, [...buffer]],
    );
  await openFile("Bot.PY", Buffer.from("\ufeff# é\r\nprint(3, 7)", "utf16le"));
  await expect(bot.panel.getByLabel("Language")).toHaveValue("python");
  await openFile("bot.cpp", Buffer.from("int main() {}"));
  await expect(bot.panel).toContainText(/bot.cpp was not opened.*knight serve/);

  const { name, bytes } = await save(page, /^Download$/);
  expect([name, String(bytes)]).toEqual(["bot.py", "# é\nprint(3, 7)"]);
});
