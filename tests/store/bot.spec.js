// Your bot: its code, its results and a pasted log.

import { editCode, replaceCode, switchBot } from "../../www/bots/code";
import { officialLevels, readLink } from "../../www/engine/core";
import * as bot from "../../www/playground/state/bot";
import {
  BOT as BOT_PLAYER,
  botEntry,
  choosePlayer,
  gameOn,
  setBotGame,
} from "../../www/playground/state/compare";
import { changeLevel, chooseTab } from "../../www/playground/state/level";
import { openLink, pageLink } from "../../www/playground/state/link";
import { expect, test, visit } from "./visitor.js";

const BOT = "level=ep1-a-lot-of-jumps&view=bot";
const JAVASCRIPT = 'const hint = readline();\nif (hint === "U") console.log(0, 0);';
const PYTHON = 'import sys\nwhile True:\n    if input() == "U":\n        print(0, 0)';
const WARMER = 'const hint = readline();\nif (hint === "WARMER") console.log(0, 0);';

const chooseLanguage = (code, variant, language) => switchBot(code, variant, variant, language);
const earlier = ({ page }) => page.code.earlier.map(({ code }) => code);

/** A run that has ended, in which each level was lost with one jump. */
function finished(page, kind) {
  const run = bot.newRun(page, kind);
  const loss = ({ mode, ...level }) => ({
    words: { ...level, jumps: "0,0" },
    isWon: false,
    jumps: 1,
  });
  const rows = run.rows.map((row) => ({ ...row, verdict: loss(row.level) }));
  return { ...run, rows, hunt: kind === "hunt" ? { simplestLoss: loss(run.level) } : undefined };
}

for (const reloads of [false, true]) {
  test(`Python that is pasted over JavaScript comes along${reloads ? " after a reload" : ""}`, async () => {
    const visitor = (await visit(BOT)).writes(editCode, JAVASCRIPT).writes(replaceCode, PYTHON);
    if (reloads) visitor.reloads(BOT);
    expect(visitor.writes(chooseLanguage, "python").code).toBe(PYTHON);
    expect(visitor.reloads(BOT).writes(chooseLanguage, "javascript").code).toBe(JAVASCRIPT);
    expect(visitor.writes(chooseLanguage, "python").code).toBe(PYTHON);
  });
}

test("a bot for the other hints comes along, and the one that it replaces can be had back", async () => {
  const visitor = (await visit("level=ep2-tower&view=bot")).writes(editCode, "// my old one");
  visitor.does(openLink, BOT).writes(editCode, JAVASCRIPT).writes(replaceCode, WARMER);
  visitor.does(bot.chooseVariant, "warmer-colder", 1);
  expect(bot.newRun(visitor.page, "all").code).toBe(WARMER);
  expect(earlier(visitor.reloads(pageLink(visitor.page)))).toEqual(["// my old one"]);
  expect(visitor.does(bot.chooseVariant, "directional", 1).code).toBe(JAVASCRIPT);
});

test("a bot that is pasted in its own place stays there", async () => {
  const visitor = (await visit(BOT))
    .writes(replaceCode, JAVASCRIPT)
    .writes(chooseLanguage, "python");
  expect(visitor.code).toBeUndefined();
  visitor.writes(replaceCode, PYTHON).writes(chooseLanguage, "javascript");
  expect([visitor.code, earlier(visitor)]).toEqual([JAVASCRIPT, []]);
});

for (const kind of ["level", "all", "hunt"]) {
  test(`a "${kind}" run is current only for its code, variant and level`, async () => {
    const changed = async (change) => {
      const visitor = await visit(BOT);
      change(visitor.does(bot.finishRun, finished(visitor.page, kind)));
      return bot.whatChanged(visitor.page);
    };
    expect(await changed((visitor) => expect(visitor.jumps).toEqual(["0,0"]))).toBeUndefined();
    expect(await changed((visitor) => visitor.writes(editCode, "// new"))).toBe("code");
    expect(await changed((visitor) => visitor.does(bot.chooseVariant, "warmer-colder", 1))).toBe(
      "level",
    );
    expect(await changed((visitor) => visitor.does(changeLevel, { size: "5x8" }, 1))).toBe("level");
  });

  test(`a "${kind}" run that ends after the visitor has moved on changes nothing else`, async () => {
    const moves = [
      [bot.chooseVariant, "warmer-colder", 1],
      [changeLevel, officialLevels("directional")[1].words, 1],
    ];
    for (const move of moves) {
      const visitor = await visit(BOT);
      const run = finished(visitor.page, kind);
      const { page } = visitor.does(...move);
      expect(visitor.does(bot.finishRun, run).page).toEqual({ ...page, run });
    }
  });
}

test("Back brings a bot's game with its debug output", async () => {
  const visitor = await visit(BOT);
  const run = finished(visitor.page, "level");
  const link = pageLink(visitor.does(bot.finishRun, run).page);
  expect(bot.shownVerdict(visitor.does(changeLevel, { size: "5x8" }, 1).page)).toBeUndefined();
  expect(bot.shownVerdict(visitor.does(openLink, link, { isReturn: true }).page)).toBe(
    run.rows[0].verdict,
  );
});

test("a log outlasts a reload with what was said of it, and the next log starts afresh", async () => {
  const visitor = (await visit("view=log")).does(bot.pasteLog, "3 5");
  visitor.does(bot.editLog, { given: { size: "4x8" } }).does(chooseTab, "play", 1);
  expect(visitor.reloads("view=log").page.log).toEqual({ text: "3 5", given: { size: "4x8" } });
  expect(visitor.does(bot.pasteLog, "7 7").page.log.given).toEqual({});
});

test("the reading of a log that has since been replaced is not put on the board", async () => {
  const visitor = (await visit("view=log")).does(bot.pasteLog, "3 5");
  const { log } = visitor.page;
  const reading = { words: readLink("size=4x8&jumps=3,5"), debug: ["", "heard DR"] };
  expect(visitor.does(bot.pasteLog, "7 7").does(bot.setLogReading, log, reading).jumps).toEqual([]);
  expect(visitor.does(bot.setLogReading, visitor.page.log, reading).jumps).toEqual(["3,5"]);
  expect(bot.debugAt(visitor.page, 1)).toBe("heard DR");
});

test("a log's replay and the bot's game do not replace each other", async () => {
  const visitor = (await visit("view=log")).does(bot.pasteLog, "3 5");
  visitor.does(bot.setLogReading, visitor.page.log, { words: readLink("size=4x8&jumps=3,5") });
  visitor.does(chooseTab, "bot", 1).does(bot.finishRun, finished(visitor.page, "level"));
  expect([visitor.view.width, visitor.jumps]).toEqual([4, ["0,0"]]);
  expect(visitor.does(chooseTab, "log", 1).jumps).toEqual(["3,5"]);
  expect(
    bot.hasReplay(visitor.does(bot.setLogReading, visitor.page.log, { words: null }).page),
  ).toBe(false);
});

test("the bot's game in Compare is on show only for the code that played it", async () => {
  const visitor = (await visit("size=4x8&view=compare")).does(choosePlayer, "first", BOT_PLAYER);
  const entry = botEntry(visitor.page);
  visitor.does(setBotGame, { ...entry, verdict: { words: { ...entry.level, jumps: "1,1" } } });
  expect(gameOn(visitor.page, "first").words.jumps).toBe("1,1");
  visitor.does(bot.updateCode, (code) => editCode(code, "warmer-colder", "// new"));
  expect(gameOn(visitor.page, "first").words.jumps).toBe("");
});
