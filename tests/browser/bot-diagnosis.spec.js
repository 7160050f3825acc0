// CodinGame code as people really paste it, and what the page makes of a loss.

import { BISECT, OPEN, test } from "./bot-panel.js";
import { expect, expectAccessible, skipToEnd } from "./fixtures.js";

// Firefox reports a bot's own failures as errors of the page.
test.use({ expectedErrors: /./ });

test("a bot for the other episode is found out, and run on its own levels", async ({
  page,
  openBot,
}) => {
  const bot = await openBot("level=ep2-tower");
  await bot.run(BISECT, "Test my bot");
  await expect(bot.panel).toContainText(/This bot plays Episode 1.*Passed 7 of 7 tests/s);
  await expect(page.getByLabel("Episode")).toHaveValue("directional");
  await expect(bot.editor).toContainText("heard");
});

test("JavaScript prints, keeps time and names its variables as under Node @firefox", async ({
  openBot,
}) => {
  const bot = await openBot();
  await bot.run(`${OPEN}
    const began = process.hrtime();
    location = [3];
    name = 7;
    const origin = process.hrtime(began);
    console.error({ a: Infinity }, origin[0], typeof process.hrtime.bigint());
    console.log("%d\\t%d", location[0], name);`);
  await expect(bot.results).toContainText("Pass");
  await expect(bot.notes).toHaveText("{ a: Infinity } 0 bigint");
  await expect(bot.panel).toContainText("a tab between");
});

test("a stray brace gets its own line @firefox", async ({ openBot }) => {
  const bot = await openBot();
  for (const [code, message] of [
    ["if (1) {\n  print(3, 7);\n", "at line 3: SyntaxError: Unexpected end of input"],
    ["print(3, 7);\n}\nprint(1);", "at line 2: SyntaxError: Unexpected token '}'"],
  ]) {
    await bot.run(code);
    await expect(bot.panel).toContainText(message);
  }
});

test("another language is recognised before it runs, and gets a log or knight", async ({
  page,
  openBot,
}) => {
  const bot = await openBot();
  for (const [code, message] of [
    [
      "import sys\nhint = raw_input()",
      /looks like Python 2\. CodinGame and this page run Python 3/,
    ],
    ["const n: number = 1;", /looks like TypeScript.*knight serve bot\.ts/s],
    ["#include <iostream>\nint main() {}", /looks like C\+\+.*knight serve bot\.cpp/s],
  ]) {
    await bot.write(code);
    await expect(bot.panel).toContainText(message);
    await expect(bot.panel.getByRole("button", { name: "Test my bot" })).toHaveCount(0);
  }
  await expectAccessible(page);
  await bot.panel.getByRole("button", { name: "Paste a log" }).last().click();
  await expect(page.getByRole("textbox", { name: /console/ })).toBeVisible();
});

test("code that only looks like another language can still be run", async ({ openBot }) => {
  const bot = await openBot();
  await bot.run(`// turns: number\n${BISECT}`, "Run it as JavaScript anyway");
  await expect(bot.panel).toContainText("Passed 7 of 7 tests.");
});

test("Python that is pasted under JavaScript takes one press to run", async ({ page, openBot }) => {
  const bot = await openBot();
  await bot.run("import sys\nprint(input())", "Switch to Python and test");
  await expect(page.getByLabel("Language", { exact: true })).toHaveValue("python");
  await expect(bot.panel).toContainText("Passed 0 of 7 tests.");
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
  // A game that did not end would cost a sandbox of its own. The pool has at most four.
  expect(await page.evaluate(() => sandboxes)).toBeLessThanOrEqual(4);
});

test("one diagnosis is in view after a run, with the wrong limit beside its turn", async ({
  page,
  openBot,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const bot = await openBot();
  await bot.run(BISECT.replace("left = x + 1", "left = x + 3"), "Test my bot");
  const diagnosis = page.getByRole("region", { name: "Diagnosis" });
  await expect(diagnosis).toContainText(
    /After \w+ in turn \d, left was \d+\. That gives up column \d+, which is still possible\. Line \d+ set this limit/,
  );
  await expect(diagnosis).toContainText(
    "left (left), right (right), top (top) and bottom (bottom)",
  );
  await expect(diagnosis).toBeInViewport({ ratio: 1 });
  const [, turn] = /in turn (\d+)/.exec(await diagnosis.textContent());
  await expect(page.locator("knight-turns [aria-current=step] > :first-child")).toHaveText(turn);
  await expect(page.locator("knight-turns li:has([aria-current=step]) .values")).toContainText(
    /left=\d/,
  );
  await expect(bot.results.getByRole("row", { name: /Tower/ })).toBeVisible();
  await expectAccessible(page);
});

test("the editor marks the blamed line until the code changes", async ({ page, openBot }) => {
  const bot = await openBot();
  await bot.run(BISECT.replace("left = x + 1", "left = x + 3"), "Test my bot");
  await expect(page.locator(".cm-line.blamed")).toContainText("left = x + 3");
  await bot.write(BISECT);
  await expect(page.locator(".cm-line.blamed")).toHaveCount(0);
});

test("a turn's debug text, variables and jump share one row", async ({ page, openBot }) => {
  const bot = await openBot("level=ep1-tower");
  await bot.run(`${OPEN}
    let n = 1;
    for (; ; n++) { console.error("turn " + n + "!"); print(0, 10 + n); readline(); }`);
  const row = page.getByRole("list", { name: "Turns" }).locator("li").nth(2);
  await expect(row).toHaveText(/^\s*3\s+Down\s+67\s+0,13.*turn 3!.*n=3/s);
});

test("a jump with three spaces is quoted with all three", async ({ page, openBot }) => {
  const bot = await openBot();
  await bot.run(`${OPEN} print(3, " ", 5); readline();`);
  const diagnosis = page.getByRole("region", { name: "Diagnosis" });
  await expect(diagnosis).toContainText("with 3 spaces");
  expect(await diagnosis.innerText()).toContain('"3   5"');
});

test("the jump that a diagnosis names is the one that the board shows", async ({
  page,
  openBot,
}) => {
  const bot = await openBot();
  await bot.run(BISECT.replace("bottom = y - 1", "bottom = y - 3"), "Test my bot");
  const diagnosis = page.getByRole("region", { name: "Diagnosis" });
  await expect(diagnosis).toContainText("instead");
  const [, to] = /jump to (\S+) instead/.exec(await diagnosis.textContent());
  await page.getByRole("button", { name: `Show the jump to ${to}` }).click();
  await expect(page.locator("knight-turns li:has([aria-current=step])")).toContainText(to);
});

test("a diagnosis from a further game says so, and leaves the level on the board", async ({
  page,
  openBot,
}) => {
  const bot = await openBot("level=ep1-tower");
  // On the Tower it leaves the building at once, which shows nothing of why.
  const upsideDown = BISECT.replace(/(["'])U\1/, '"_"').replace(/(["'])D\1/, '"U"');
  await bot.run(
    upsideDown
      .replace('"_"', '"D"')
      .replace("for (;;) {", "if (right === 0) print(readline().length + 4, 5);\nelse for (;;) {"),
  );
  await expect(page.getByRole("region", { name: "Diagnosis" })).toContainText("an extra game");
  await expect.poll(bot.jumps).toBe("5,5");
});

test("the main button plays Submit only once the visible tests pass", async ({ openBot }) => {
  const bot = await openBot();
  await bot.run(BISECT.replace("left = x + 1", "left = x + 3"), "Test my bot");
  await expect(bot.results).toHaveCount(1);
  await expect(bot.panel).not.toContainText("Submit");
  await bot.run(BISECT, "Test my bot");
  await expect(bot.panel).toContainText("Passed 7 of 7 tests. It will pass Submit");
  await expect(bot.results.last().getByRole("row", { name: /Tower/ })).toContainText(
    /1×79, recorded by players\s*100% of 1\s+2/,
  );
});

test("the diagnosis is given once, and the editor keeps its size", async ({ page, openBot }) => {
  const bot = await openBot();
  const height = async () => (await page.locator(".cm-editor").boundingBox()).height;
  const before = await height();
  await bot.run(BISECT.replace("left = x + 1", "left = x + 3"), "Test my bot");
  await expect(page.getByText("which is still possible")).toHaveCount(1);
  expect(await height()).toBe(before);
});

test("after a hunt that is won, the board shows one of its games", async ({ openBot }) => {
  const bot = await openBot();
  await bot.run(BISECT, "Hunt for a loss");
  await expect.poll(bot.jumps).toMatch(/^\d,\d \d,\d/);
});

test("a hunt on all levels ends in one table", async ({ openBot }) => {
  const bot = await openBot();
  await bot.run(`${OPEN} print(-1, 0); readline();`, "Hunt on all levels");
  await expect(bot.panel).toContainText("Won against 0 of 6,832 bombs (0%) on 7 levels.");
});

test("each game starts clean, and Compare tells a bot the turns that a hunt does", async ({
  page,
  openBot,
}) => {
  const bot = await openBot("variant=directional&size=8x8&turns=3&bomb=7,7");
  const counting = BISECT.replace(
    "readline();\nlet",
    "let turns = Number(readline());\nlet",
  ).replace("for (;;)", "while (--turns)");
  await bot.run(
    `if (Math.isUsed || [].isUsed) print("again"); Math.isUsed = Array.prototype.isUsed = true; ${counting}`,
    "Hunt for a loss",
  );
  const [, share] = /of 63 bombs \((\d+\.\d%)\)/.exec(await bot.panel.textContent());
  expect(parseFloat(share)).toBeGreaterThan(5);
  await page.getByRole("button", { name: "Compare" }).click();
  await page.getByRole("combobox", { name: "First strategy" }).selectOption("your bot");
  await expect(page.getByRole("row", { name: /your bot/ })).toContainText(share);
  await page.getByLabel("Hints").selectOption("warmer-colder");
  await expect(page.getByRole("group", { name: "First strategy" })).toContainText(
    "Your bot is for the other hints",
  );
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
  await skipToEnd(page.getByRole("group", { name: "Playback" }));
  await expect(page.getByRole("group", { name: "First strategy" })).toContainText("Won in 3 jumps");
});
