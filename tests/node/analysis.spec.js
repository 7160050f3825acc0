// What the analysis wasm tells the page, without the page.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { BotRun, initSync, review, Trial } from "../../build/analysis/index.js";
import { init, Solver } from "../../dist/index.js";

test.beforeAll(() => initSync({ module: readFileSync("build/analysis/index_bg.wasm") }));

test("a game with an unknown bomb has its wasted and lopsided jumps marked", () => {
  const { remarks, tally } = review("size=40x40&jumps=0,0;2,0&hints=SAME,WARMER");
  expect(remarks[1][0].text[0].id).toBe("remark-useless");
  expect(remarks[2][0].text).toEqual([{ id: "remark-uneven", args: { percent: 95 } }]);
  expect(tally).toEqual({ id: "review-tally-both", args: { jumps: 1, uneven: 1 } });
});

test("a level that no strategy can win for every bomb is named as such", () => {
  const { isUnwinnable, bounds } = review("level=ep1-tower");
  expect(isUnwinnable).toBe(true);
  expect(bounds.id).toBe("level-unwinnable");
});

test("a lost single game is no loss of the hunt that follows it", () => {
  const level = "level=ep1-a-lot-of-jumps";
  const run = new BotRun({
    kind: "hunt",
    link: level,
    startsWithLevel: true,
    guess: "directional",
  });
  const loseUntil = (played) => {
    while (run.progress().played < played) {
      const trial = new Trial(run.upcoming(1)[0].link);
      trial.apply({ kind: "exited" });
      run.record(trial);
    }
    return run.progress();
  };
  expect(loseUntil(1)).toMatchObject({ hasEarlyLoss: false });
  expect(loseUntil(2)).toMatchObject({
    hasEarlyLoss: true,
    label: { args: { played: 2, games: 32, lost: 2 } },
  });
});

test("the hunt does not blame a bot for the tower", async () => {
  await init();
  const hunt = new BotRun({
    kind: "hunt",
    link: "level=ep1-tower",
    startsWithLevel: false,
    guess: "directional",
  });
  while (hunt.progress().played < 79) {
    const [{ link }] = hunt.upcoming(1);
    const trial = new Trial(link);
    const read = () => trial.apply({ kind: "read" });
    const solver = new Solver({
      variant: "directional",
      width: 1,
      height: 80,
      start: { x: 0, y: 1 },
    });
    // It gives up on the games that ask which episode it plays.
    if (!link.includes("1x80")) trial.apply({ kind: "exited" });
    for (let input = read(); input; input = read()) {
      const { x, y } = solver.next_move(input.trim().split("\n").at(-1));
      trial.apply({ kind: "print", text: `${x} ${y}\n` });
    }
    hunt.record(trial);
  }
  const { summary, hunts, diagnosed } = hunt.report("");
  expect(summary[0].args).toMatchObject({ won: 64, played: 79 });
  expect([hunts[0].worstGame.excuse.id, diagnosed]).toEqual(["verdict-excuse", null]);
});
