import { jumpTo } from "./board.js";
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

test("full storage gets a notice until there is room again @firefox", async ({ page, openBot }) => {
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

test("a tiny bot is saved after eleven large ones", async ({ page, openBot }) => {
  const bot = await openBot();
  for (let number = 1; number <= 11; number++) {
    await bot.write(`// bot ${number}\n${`// ${"x".repeat(996)}\n`.repeat(488)}`);
  }
  await bot.write("// tiny");
  await expect(bot.panel).not.toContainText("storage is full");
  await page.reload();
  await expect(bot.editor).toHaveText("// tiny");
  const versions = bot.panel.getByLabel("Earlier code").getByRole("option");
  await expect(versions.nth(1)).toContainText("// bot 11…");
});

test("Ctrl+Z undoes only the edits of its own browser tab", async ({ page, openBot }) => {
  const bot = await openBot();
  await bot.write("// shared");
  const other = await page.context().newPage();
  await other.goto(page.url());
  const otherEditor = other.getByRole("textbox", { name: "Your bot's code" });
  await otherEditor.press("Home");
  await otherEditor.pressSequentially("//second");
  await expect(bot.editor).toHaveText("//second// shared");

  await page.bringToFront();
  await bot.editor.press("End");
  await bot.editor.pressSequentially(" first");
  await expect(otherEditor).toHaveText("//second// shared first");

  await other.bringToFront();
  // There are more presses than edits, and the surplus must find nothing to undo.
  for (let presses = 0; presses < 10; presses++) await otherEditor.press("ControlOrMeta+z");
  await expect(otherEditor).toHaveText("// shared first");
  await expect(bot.editor).toHaveText("// shared first");
});

test("Ctrl+Z brings back the code that Starter replaced @firefox", async ({ page, openBot }) => {
  const bot = await openBot();
  await bot.write("// mine");
  await page.reload();
  await bot.press("Starter");
  await expect(bot.editor).toContainText("readline");
  await bot.editor.press("ControlOrMeta+z");
  await expect(bot.editor).toHaveText("// mine");
});

test.describe("persistent storage", () => {
  const requests = (page) => page.evaluate(() => persistRequests);
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      globalThis.persistRequests = 0;
      StorageManager.prototype.persist = async () => ++persistRequests < 0;
    }),
  );

  test("is requested once, when the visitor writes code", async ({ page, openBot }) => {
    const bot = await openBot();
    expect(await requests(page)).toBe(0);
    await bot.write("// mine");
    await page.keyboard.type(" too");
    expect(await requests(page)).toBe(1);
    await page.reload();
    await expect(bot.editor).toHaveText("// mine too");
    expect(await requests(page)).toBe(0);
  });

  test("is requested at a win on the ladder, and not in the game", async ({ page, open }) => {
    const board = await open();
    await page.getByRole("button", { name: "Try it yourself" }).click();
    await expect(page.getByRole("heading", { name: /^Level 1/ })).toBeVisible();
    const goodJump = ({ store: { state }, jumps }) => state.game.suggestion(jumps.length);
    for (let to = await board.evaluate(goodJump); to; to = await board.evaluate(goodJump)) {
      expect(await requests(page)).toBe(0);
      await jumpTo(board, `${to.x},${to.y}`);
    }
    expect(await requests(page)).toBe(1);
  });

  test("is not needed to save code, as on plain http", async ({ page, openBot }) => {
    await page.addInitScript(() => delete Navigator.prototype.storage);
    const bot = await openBot();
    await bot.write("// mine");
    await page.reload();
    await expect(bot.editor).toHaveText("// mine");
  });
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
