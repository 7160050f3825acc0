// Your bot while `knight serve` runs it.

import { editCode, replaceCode, setServed } from "../../www/playground/bots/code";
import * as bot from "../../www/playground/state/bot";
import * as compare from "../../www/playground/state/compare";
import { chooseTab, editLevel } from "../../www/playground/state/level";
import { resultOf, updateResult } from "../../www/playground/state/results";
import { expect, lossOn, test, visit } from "./visitor.js";

const serve = (visitor, status) =>
  visitor.does(bot.updateCode, (code) =>
    setServed(code, { name: "bot.cpp", version: 1, isCompiling: false, ...status }),
  );

/** The run once its first rows have been played: the very first is won, and the others lost. */
function played(run, count = run.rows.length) {
  const play = ({ level, verdict }, index) => verdict ?? { ...lossOn(level), isWon: index === 0 };
  const rows = run.rows.map((row, index) =>
    index < count ? { ...row, verdict: play(row, index) } : row,
  );
  return { ...run, rows };
}

test("a save plays the level in view first, shows it at once, and stays on it", () => {
  const visitor = serve(visit("level=ep1-tower&view=bot"));
  const { run } = visitor.does(bot.rerun).page;
  expect(run.rows).toHaveLength(7);
  expect(run.rows.map(({ name }) => name).lastIndexOf("Tower")).toBe(0);
  const first = played(run, 1);
  expect(visitor.does(bot.advanceRun, run).does(bot.advanceRun, first).jumps).toEqual(["0,0"]);
  const { tabs } = visitor.page;
  expect(
    visitor.does(bot.advanceRun, played(first, 2)).does(bot.finishRun, played(first)).page.tabs,
  ).toBe(tabs);
});

test("a save repeats the last kind of run, and a late game leaves another level alone", () => {
  const visitor = serve(visit("size=9x9&view=bot"));
  const { run } = visitor.does(bot.startRun, "hunt").does(bot.rerun).page;
  expect([run.kind, run.rows.map(({ level }) => level.params("level").size)]).toEqual([
    "hunt",
    ["9x9"],
  ]);
  visitor.does(bot.advanceRun, run).does(editLevel, "size", "5x8", 1);
  expect(visitor.does(bot.advanceRun, played(run)).jumps).toEqual([]);
});

test("each version needs one run, and any other status only makes the last one old", () => {
  const visitor = serve(visit("size=9x9&view=bot"));
  const state = (status) => [
    bot.needsRerun(serve(visitor, status).page),
    bot.whatChanged(visitor.page),
  ];
  expect(state({ version: 0, error: "no" })).toEqual([false, undefined]);
  expect(state({ error: "no" })).toEqual([true, undefined]);
  expect(state()).toEqual([true, undefined]);
  visitor.does(bot.rerun);
  expect(state()).toEqual([false, undefined]);
  for (const status of [{ isCompiling: true }, { error: "no" }, { outage: "gone" }]) {
    expect(state(status)).toEqual([false, "code"]);
  }
  expect(state({ version: 2 })).toEqual([true, "code"]);
  expect(bot.needsRerun(visitor.does(chooseTab, "watch", 1).page)).toBe(false);
});

test("the editor's code stays where it is, whatever becomes of the hints", () => {
  const visitor = visit("level=ep2-tower&view=bot");
  visitor
    .writes(editCode, "// earlier")
    .writes(replaceCode, 'if (readline() === "UR") print(0, 0);');
  const { bots, earlier } = visitor.page.code;
  const found = (page, foundVariant) => {
    const started = bot.rerun(page);
    return bot.finishRun(started, { ...started.run, foundVariant });
  };
  for (const action of [found, bot.chooseVariant]) {
    for (const variant of ["directional", "warmer-colder"]) {
      const { page } = serve(visitor).does(action, variant, 1);
      expect([bot.botVariant(page), page.code.bots, page.code.earlier]).toEqual([
        variant,
        bots,
        earlier,
      ]);
    }
  }
});

test("the game in Compare outlasts a compile error, and not a new version", () => {
  const visitor = serve(visit("size=4x8&view=compare"));
  visitor
    .does(compare.choosePlayer, "first", compare.BOT)
    .does(updateResult, compare.botGameJob, { value: "played" });
  const shown = (status) => resultOf(serve(visitor, status).page, compare.botGameJob).value;
  expect([shown({ error: "no" }), shown({ version: 2 })]).toEqual(["played", undefined]);
});
