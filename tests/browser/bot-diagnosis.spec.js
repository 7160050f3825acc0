// CodinGame code as people really paste it, and what the page makes of a loss.

import { BISECT, OPEN, test } from "./bot-panel.js";
import { expect, expectAccessible } from "./fixtures.js";

// Firefox reports a bot's own failures as errors of the page.
test.use({ expectedErrors: /./ });

test("a bot for the other episode is found out, and run on its own levels", async ({
  page,
  openBot,
}) => {
  const bot = await openBot("level=ep2-tower");
  await bot.run(BISECT, "Run all levels");
  await expect(bot.panel).toContainText(/This bot is for Episode 1.*Passed 7 of 7 levels/s);
  await expect(page.getByLabel("Hints")).toHaveValue("directional");
  await expect(bot.editor).toContainText("heard");
});

test("JavaScript prints, keeps time and names its variables as under Node", async ({ openBot }) => {
  const bot = await openBot();
  await bot.run(`${OPEN}
    const began = process.hrtime();
    location = [3];
    name = 7;
    const origin = process.hrtime(began);
    console.error({ a: Infinity }, origin[0], typeof process.hrtime.bigint());
    console.log("%d  %d", location[0], name);`);
  await expect(bot.results).toContainText("Pass");
  await expect(bot.notes).toHaveText(/ · { a: Infinity } 0 bigint$/);
  await expect(bot.panel).toContainText(/more than one space/i);
});

test("a stray brace gets its own line, and other languages are recognised", async ({ openBot }) => {
  const bot = await openBot();
  for (const [code, message] of [
    ["if (1) {\n  print(3, 7);\n", "at line 3: SyntaxError: Unexpected end of input"],
    ["print(3, 7);\n}\nprint(1);", "at line 2: SyntaxError: Unexpected token '}'"],
    ["const n: number = 1;", /looks like TypeScript.*knight serve bot\.ts/],
    ["#include <iostream>\nint main() {}", /looks like C\+\+.*knight serve bot\.cpp/],
    ["import sys\nhint = input()", /looks like Python\. Choose Python/],
    ["import sys\nhint = raw_input()", /looks like Python 2/],
  ]) {
    await bot.run(code);
    await expect(bot.panel).toContainText(message);
  }
});

test("a bot that catches everything still ends with each game of a hunt", async ({
  page,
  openBot,
}) => {
  const bot = await openBot();
  await page.evaluate(() => {
    globalThis.sandboxes = 0;
    new MutationObserver(([{ addedNodes }]) => (sandboxes += addedNodes.length)).observe(
      document.body,
      { childList: true },
    );
  });
  await bot.run(
    BISECT.replace("for (;;) {", "for (;;) try {").replace(/}$/, "} catch (error) {}"),
    "Hunt for a loss",
  );
  await expect(bot.panel).toContainText(/31 of 31 bombs.*at worst \d jumps/s);
  expect(await page.evaluate(() => sandboxes)).toBe(1);
});

test("a loss leads with its cause, and the debug text of the jump that is blamed", async ({
  page,
  openBot,
}) => {
  const bot = await openBot("level=ep1-lesser-jumps");
  await bot.run(`${OPEN} for (let turn = 1; ; turn++) {
    console.error("turn", turn); print(7 + (turn % 2), 7); readline(); }`);
  const review = page.getByRole("region", { name: "Review" });
  await expect(review.getByRole("status")).toContainText(/From jump \d on, the knight keeps to/);
  const step = /From jump (\d)/.exec(await review.textContent())[1];
  await expect(review.locator(".note")).toHaveText(`turn ${step}`);
  await expect(review.getByRole("link")).toHaveAttribute("href", "tutorial.html#limits");
  await expect(review.getByText("The best strategy")).toBeHidden();
  await expect(page).toHaveURL(new RegExp(`step=${step}&`));
  await expectAccessible(page);
});

test("Compare and the heat map take the visitor's bot like any strategy", async ({
  page,
  openBot,
}) => {
  const bot = await openBot();
  await bot.write(BISECT);
  await page.getByRole("button", { name: "Compare" }).click();
  await page.getByRole("combobox", { name: "First strategy" }).selectOption("your bot");
  const map = page.getByRole("region", { name: "Heat map" });
  await expect(map).toContainText(
    /Jumps that your bot needs.*Exact: every bomb played, 31 in all/s,
  );
  await expect(page.getByRole("row", { name: /your bot/ })).toHaveText(
    /3\s+optimal\s+[\d.]+\s+100%/,
  );
  await page.getByRole("group", { name: "Playback" }).getByLabel("Skip to the end").click();
  await expect(page.getByRole("group", { name: "First strategy" })).toContainText("Won in 3 jumps");
});
