// Your bot: its code, its results and a pasted log.

import { Game, gameAt, officialLevels, readLink } from "../../www/element/engine/core";
import { jump } from "../../www/element/store/moves";
import { editCode, replaceCode, switchBot } from "../../www/playground/bots/code";
import * as bot from "../../www/playground/state/bot";
import {
  BOT as BOT_PLAYER,
  botGameJob,
  choosePlayer,
  playerOn,
  SENT_BOT,
  stateOn,
} from "../../www/playground/state/compare";
import { chooseLevel, chooseTab, editLevel } from "../../www/playground/state/level";
import { openLink, pageLink } from "../../www/playground/state/link";
import * as log from "../../www/playground/state/log";
import { updateResult } from "../../www/playground/state/results";
import { at, expect, jumpsOf, lossOn, test, visit } from "./visitor.js";

const BOT = "level=ep1-a-lot-of-jumps&view=bot";
const JAVASCRIPT = 'const hint = readline();\nif (hint === "U") console.log(0, 0);';
const PYTHON = 'import sys\nwhile True:\n    if input() == "U":\n        print(0, 0)';
const WARMER = 'const hint = readline();\nif (hint === "WARMER") console.log(0, 0);';

const chooseLanguage = (code, variant, language) => switchBot(code, variant, variant, language);
const earlier = ({ page }) => page.code.earlier.map(({ code }) => code);

/** Starts a run, and gives it as it will end: with each level lost in one jump. */
function finished(visitor, kind) {
  const { run } = visitor.does(bot.startRun, kind).page;
  const rows = run.rows.map((row) => ({ ...row, verdict: lossOn(row.level) }));
  const game = rows[0]?.verdict ?? lossOn(run.level);
  return { ...run, rows, report: { diagnosed: { game, diagnosis: { line: null } } } };
}

for (const reloads of [false, true]) {
  test(`Python that is pasted over JavaScript comes along${reloads ? " after a reload" : ""}`, () => {
    const visitor = visit(BOT).writes(editCode, JAVASCRIPT).writes(replaceCode, PYTHON);
    if (reloads) visitor.reloads(BOT);
    expect(visitor.writes(chooseLanguage, "python").code).toBe(PYTHON);
    expect(visitor.reloads(BOT).writes(chooseLanguage, "javascript").code).toBe(JAVASCRIPT);
    expect(visitor.writes(chooseLanguage, "python").code).toBe(PYTHON);
  });
}

test("a bot for the other hints comes along, and the one that it replaces can be had back", () => {
  const visitor = visit("level=ep2-tower&view=bot").writes(editCode, "// my old one");
  visitor.does(openLink, BOT).writes(editCode, JAVASCRIPT).writes(replaceCode, WARMER);
  visitor.does(bot.chooseVariant, "warmer-colder", 1);
  expect(bot.newRun(visitor.page, "check").code).toBe(WARMER);
  expect(earlier(visitor.reloads(pageLink(visitor.page)))).toEqual(["// my old one"]);
  expect(visitor.does(bot.chooseVariant, "directional", 1).code).toBe(JAVASCRIPT);
});

test("a bot that is pasted in its own place stays there", () => {
  const visitor = visit(BOT).writes(replaceCode, JAVASCRIPT).writes(chooseLanguage, "python");
  expect(visitor.code).toBeUndefined();
  visitor.writes(replaceCode, PYTHON).writes(chooseLanguage, "javascript");
  expect([visitor.code, earlier(visitor)]).toEqual([JAVASCRIPT, []]);
});

test.describe("in full storage", () => {
  const version = (number) => `// version ${number}\n`.padEnd(2000, "x");
  const numbers = (visitor) => earlier(visitor).map((code) => Number(/\d+/.exec(code)));

  /** Has version 5 as its code, four earlier versions, and no room for another character. */
  function visitorWithFullStorage() {
    const visitor = visit(BOT);
    for (const number of [1, 2, 3, 4, 5]) visitor.writes(replaceCode, version(number));
    const { storage } = visitor.browser;
    const size = (items) => Object.entries(items).flat().join("").length;
    const quota = size(storage);
    const methods = Object.getPrototypeOf(storage);
    const { setItem } = methods;
    methods.setItem = (key, text) => {
      if (size({ ...storage, [key]: text }) > quota) throw new Error("QuotaExceededError");
      setItem(key, text);
    };
    return visitor;
  }

  test("the oldest version makes room for pasted code", () => {
    const visitor = visitorWithFullStorage().writes(replaceCode, version(6));
    expect(visitor.page.code.storageError).toBeUndefined();
    expect([visitor.reloads(BOT).code, numbers(visitor)]).toEqual([version(6), [5, 4, 3, 2]]);
  });

  test("the oldest version makes room for typed code, and another tab sees both changes", () => {
    const visitor = visitorWithFullStorage();
    const other = visitor.opensTab(BOT);
    visitor.writes(editCode, `${version(5)} and more`);
    expect([other.code, numbers(other)]).toEqual([`${version(5)} and more`, [4, 3, 2]]);
  });

  test("old versions make room for an attempt", () => {
    const challenge = "level=ep2-more-windows&mode=play";
    const visitor = visitorWithFullStorage().does(openLink, challenge).plays(jump, at("1,1"));
    expect(visitor.opensTab(challenge).jumps).toEqual(["1,1"]);
    expect(visitor.reloads(BOT).code).toBe(version(5));
    expect(numbers(visitor).slice(0, 2)).toEqual([4, 3]);
  });

  test("code that can never fit is reported, and evicts nothing", () => {
    const visitor = visitorWithFullStorage().writes(editCode, "x".repeat(50_000));
    expect(visitor.page.code.storageError).toBe("full");
    expect([visitor.reloads(BOT).code, numbers(visitor)]).toEqual([version(5), [4, 3, 2, 1]]);
  });

  test("a version that can never fit does not push out the older ones", () => {
    const visitor = visitorWithFullStorage().writes(editCode, "x".repeat(50_000));
    visitor.writes(replaceCode, "// tiny");
    expect([visitor.reloads(BOT).code, numbers(visitor)]).toEqual(["// tiny", [4, 3, 2, 1]]);
  });

  test("a bot that cannot be saved does not stop another from being saved", () => {
    const visitor = visitorWithFullStorage().writes(editCode, JAVASCRIPT.padEnd(50_000));
    visitor.writes(chooseLanguage, "python").writes(editCode, PYTHON);
    expect(visitor.reloads(BOT).page.code.bots["directional.python"]).toBe(PYTHON);
  });
});

for (const kind of ["level", "check", "hunt"]) {
  test(`a "${kind}" run is current only for its code, variant and level`, () => {
    const changed = (change) => {
      const visitor = visit(BOT);
      change(visitor.does(bot.finishRun, finished(visitor, kind)));
      return bot.whatChanged(visitor.page);
    };
    expect(changed((visitor) => expect(visitor.jumps).toEqual(["0,0"]))).toBeUndefined();
    expect(changed((visitor) => visitor.writes(editCode, "// new"))).toBe("code");
    expect(changed((visitor) => visitor.does(bot.chooseVariant, "warmer-colder", 1))).toBe("level");
    expect(changed((visitor) => visitor.does(editLevel, "size", "5x8", 1))).toBe("level");
  });

  test(`a "${kind}" run that ends after the visitor has moved on changes nothing else`, () => {
    const moves = [
      [bot.chooseVariant, "warmer-colder", 1],
      [chooseLevel, new Game(officialLevels("directional")[1].params), 1],
    ];
    for (const move of moves) {
      const visitor = visit(BOT);
      const run = finished(visitor, kind);
      const { page } = visitor.does(...move);
      expect(visitor.does(bot.finishRun, run).page).toEqual({
        ...page,
        run: { ...run, progress: undefined },
      });
    }
  });
}

test("another bot's run takes the last one's diagnosis off the board", () => {
  const visitor = visit(BOT);
  visitor.does(bot.finishRun, finished(visitor, "level"));
  const submit = () => ({ ...finished(visitor, "submit"), report: {} });
  expect(bot.shownVerdict(visitor.does(bot.finishRun, submit()).page)).toBeDefined();
  visitor.writes(editCode, "// new");
  expect(bot.shownVerdict(visitor.does(bot.finishRun, submit()).page)).toBeUndefined();
});

test("Back brings a bot's game with its debug output", () => {
  const visitor = visit(BOT);
  const run = finished(visitor, "level");
  const link = pageLink(visitor.does(bot.finishRun, run).page);
  expect(bot.shownVerdict(visitor.does(editLevel, "size", "5x8", 1).page)).toBeUndefined();
  expect(bot.shownVerdict(visitor.does(openLink, link, { isReturn: true }).page)).toBe(
    run.rows[0].verdict,
  );
});

test("a log outlasts a reload with what was said of it, and the next log starts afresh", () => {
  const visitor = visit("view=log").does(log.pasteLog, "3 5");
  visitor.does(log.editLog, { entered: { size: "4x8" } }).does(chooseTab, "play", 1);
  expect(visitor.reloads("view=log").page.log).toEqual({ text: "3 5", entered: { size: "4x8" } });
  expect(visitor.does(log.pasteLog, "7 7").page.log.entered).toEqual({});
});

test("a log's replay is put on the board with its debug output", () => {
  const visitor = visit("view=log").does(log.pasteLog, "3 5");
  const reading = { params: readLink("size=4x8&jumps=3,5"), debug: ["", "heard DR"] };
  expect(visitor.does(log.setLogReading, reading).jumps).toEqual(["3,5"]);
  expect(log.shownReading(visitor.page).debug[1]).toBe("heard DR");
});

test("a log's replay and the bot's game do not replace each other", () => {
  const visitor = visit("view=log").does(log.pasteLog, "3 5");
  visitor.does(log.setLogReading, { params: readLink("size=4x8&jumps=3,5") });
  visitor.does(chooseTab, "bot", 1).does(bot.finishRun, finished(visitor, "level"));
  expect([visitor.view.width, visitor.jumps]).toEqual([4, ["0,0"]]);
  expect(visitor.does(chooseTab, "log", 1).jumps).toEqual(["3,5"]);
  expect(log.hasReplay(visitor.does(log.setLogReading, { params: null }).page)).toBe(false);
});

function botInCompare(side) {
  const visitor = visit("size=4x8&view=compare").does(choosePlayer, side, BOT_PLAYER);
  return visitor.does(updateResult, botGameJob, {
    value: { game: gameAt(lossOn(visitor.game).link) },
  });
}

test("the bot's game in Compare is on show only for the code that played it", () => {
  const visitor = botInCompare("first");
  expect(jumpsOf(stateOn(visitor.page, "first").game)).toEqual(["0,0"]);
  visitor.does(bot.updateCode, (code) => editCode(code, "warmer-colder", "// new"));
  expect(jumpsOf(stateOn(visitor.page, "first").game)).toEqual([]);
});

for (const side of ["first", "second"]) {
  test(`a link from Compare has the game of the ${side} side's bot, and never the recipient's`, () => {
    const link = pageLink(botInCompare(side).page);
    const { page } = botInCompare("second").does(openLink, link);
    expect([playerOn(page, side), page.botSide]).toEqual([SENT_BOT, undefined]);
    expect(jumpsOf(stateOn(page, side).game)).toEqual(["0,0"]);
  });
}
