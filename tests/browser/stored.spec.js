// Frozen: visitors' browsers hold entries exactly like these. Add to them, and never change one.

import { test } from "./bot-panel.js";
import { expect } from "./fixtures.js";

const PAGE_V1 = {
  "page.v1.watch": `{"size":"12x9","start":"1,1","bomb":"8,6","strategy":"mirror","step":"2"}`,
  "page.v1.play": `{"variant":"warmer-colder","size":"50x50","start":"17,29","bomb":"secret-bd2ee86ed6","turns":"16","mode":"play","jumps":"31,29;31,40"}`,
  "page.v1.hide": `{"variant":"directional","size":"9x9","bomb":"unknown","mode":"hide","jumps":"4,4;2,6","hints":"DR,DL"}`,
  "page.v1.compare": `{"size":"15x15","start":"3,6","bomb":"2,4","strategy":"gangrene"}`,
  "page.v1.pasted": `{"text":"5 16\\n80\\n1 5\\nUNKNOWN\\n3 5\\nWARMER","given":{}}`,
  "page.v1.hasAids": "false",
  "page.v1.isSent": "true",
  "page.v1.rival": `"centroid"`,
  "ladder.v1.halving": "4",
  "ladder.v1.columns-and-rows": "8",
  "bot.v1.earlier": `[{"key":"warmer-colder.javascript","code":"// the one before"}]`,
};

const tab = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

async function store(page, site, entries) {
  site.replies.set("empty.html", { body: "<!doctype html>" });
  await page.goto(`${site.url}empty.html`);
  await page.evaluate((entries) => {
    for (const [key, text] of Object.entries(entries)) {
      localStorage.setItem(`shadows-of-the-knight.${key}`, text);
    }
  }, entries);
}

test("the games that version 1 saved still open", async ({ page, site, open }) => {
  await store(page, site, PAGE_V1);
  await open();
  await expect(page).toHaveURL(/size=12x9&start=1,1&bomb=8,6.*strategy=mirror&step=2/);
  await tab(page, "Hide");
  await expect(page).toHaveURL(/jumps=4,4;2,6&hints=DR,DL/);
  await tab(page, "Compare");
  await expect(page).toHaveURL(/size=15x15.*strategy=gangrene.*rival=centroid/);
});

test("the earlier code and the log that version 1 saved still open", async ({
  page,
  site,
  open,
}) => {
  await store(page, site, PAGE_V1);
  await open();
  await tab(page, "Your bot");
  await page.getByLabel("Earlier code").selectOption({ index: 1 });
  await expect(page.getByRole("textbox", { name: "Your bot's code" })).toHaveText(
    "// the one before",
  );
  await tab(page, "Paste a log");
  await expect(page.locator("textarea")).toHaveValue(/^5 16\n.*WARMER$/s);
});

test("the challenge and the ladder wins that version 1 saved still open", async ({
  page,
  site,
  open,
}) => {
  await store(page, site, PAGE_V1);
  const board = await open();
  await tab(page, "Play");
  await expect(board).toContainText("14 turns left");
  await expect(board.getByLabel("Aids")).not.toBeChecked();
  await tab(page, "Show the whole playground");
  await expect(page.getByRole("link", { name: "Halving a line" })).toContainText("won in 4");
  await expect(page.getByRole("link", { name: "Columns, then rows" })).toContainText("won in 8");
});

test("a bomb that version 1 saved as seen is no longer counted as help", async ({
  page,
  site,
  open,
}) => {
  await store(page, site, { "page.v1.seenBombs": `["50x50 secret-bd2ee86ed6"]` });
  const board = await open("size=50x50&bomb=48,41&mode=play");
  await board.getByLabel("Window to jump to").fill("48,41");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Found, under par!");
});

test("an attempt that version 1 saved goes on, with its best win", async ({ page, site, open }) => {
  const level =
    "v=1&sealed=1&variant=warmer-colder&size=50x50&start=17,29&bomb=secret-bd2ee86ed6&turns=16&mode=play";
  await store(page, site, {
    [`attempt.v1.${level}&end=1`]: `{"game":"${level}&jumps=31,29&helped=1&end=1","best":"${level}&jumps=1,1;48,41&end=1","isChallenge":true,"savedAt":1798588800000}`,
  });
  await expect(await open(`${level}&end=1`)).toContainText(/15 turns left\s+with help/);
  await tab(page, "Back to your win in 2");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Found, under par!");
});

test("a stored value of the wrong shape counts as missing", async ({ page, site, open }) => {
  await store(page, site, {
    "page.v1.pasted": "{}",
    "page.v1.watch": "[1]",
    "bot.v1.earlier": "{}",
  });
  await expect(await open()).toContainText("windows");
});

test("bots that version 1 saved still open", async ({ page, site, openBot }) => {
  await store(page, site, {
    "bot.v1.language": "python",
    "bot.v1.directional.python": "print(3, 7)  # é",
    "bot.v1.directional.javascript": "print(3, 6)",
    "bot.v1.warmer-colder.javascript": "print(0, 0)",
  });
  const bot = await openBot();
  await expect(bot.editor).toHaveText("print(3, 7)  # é");
  await bot.panel.getByLabel("Language").selectOption("JavaScript");
  await expect(bot.editor).toHaveText("print(3, 6)");
  await openBot("level=ep2-tower&step=0");
  await expect(bot.editor).toHaveText("print(0, 0)");
});
