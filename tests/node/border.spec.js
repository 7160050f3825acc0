// The wasm's own exports, without the wrappers of www/solver.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as analysis from "../../build/analysis/index.js";
import * as playground from "../../build/playground/index.js";
import * as solver from "../../build/solver/index.js";

const BUILDS = { solver, playground, analysis };
const LEVEL = { variant: "directional", width: 4, height: 8, start: { x: 2, y: 3 } };
const BOMB = { x: 3, y: 7 };

test.beforeAll(() => {
  for (const [name, build] of Object.entries(BUILDS)) {
    build.initSync({ module: readFileSync(`build/${name}/index_bg.wasm`) });
  }
});

test("a referee gives a solver its hints until the game is won", () => {
  const referee = new solver.Referee({ ...LEVEL, bomb: BOMB, turns: 3 });
  const knight = new solver.Solver(LEVEL);
  const hints = [];
  while (referee.outcome() === null) {
    hints.push(referee.hint());
    referee.jump(knight.next_move(referee.hint()));
  }
  expect(hints).toEqual(["DR", "D", "D"]);
  expect(referee.outcome()).toBe("won");
  expect(referee.hint()).toBe(null);
  expect(() => referee.jump(BOMB)).toThrow("the game is over");
});

test("a referee ends a game that leaves the building or its turns", () => {
  const after = (options, to) => {
    const referee = new solver.Referee({ ...LEVEL, ...options });
    referee.jump(to);
    return referee.outcome();
  };
  expect(after({}, { x: 2 ** 40, y: 0 })).toBe("outside");
  expect(after({ turns: 1 }, BOMB)).toBe("out-of-turns");
  expect(after({ bomb: "evasive" }, BOMB)).toBe(null);
  expect(() => after({}, { x: 1.5, y: 0 })).toThrow("jump.x must be a whole number");
});

test("the error for a bad option begins with its name", () => {
  const common = [
    ["variant", { variant: "hot" }],
    ["width", { width: 0 }],
    ["width", { width: 100_001 }],
    ["height", { height: -1 }],
    ["width and height", { width: 1, height: 1 }],
    ["start", { start: { x: 4, y: 0 } }],
    ["start.y", { start: { x: 0 } }],
  ];
  const ofSolver = [
    ["strategy", { strategy: "luck" }],
    ["strategy", { strategy: "mirror" }],
  ];
  const ofReferee = [
    ["bomb", { bomb: LEVEL.start }],
    ["bomb", { bomb: { x: 0, y: 8 } }],
    ["bomb", { bomb: "unknown" }],
    ["bomb.x", { bomb: null }],
    ["turns", { turns: 0 }],
    ["turns", { turns: "9" }],
  ];
  for (const [Class, cases] of [
    [solver.Solver, ofSolver],
    [solver.Referee, ofReferee],
  ]) {
    for (const [name, bad] of [...common, ...cases]) {
      const message = new RegExp(`^${name}(:| must)`);
      expect(() => new Class({ ...LEVEL, ...bad }), name).toThrow(message);
    }
  }
});

test("every entry point that takes parameters reports a wrong one", () => {
  const params = { size: "9x9", start: "9,0" };
  const link = playground.writeLink(params);
  for (const Class of [analysis.Trial, analysis.BotSweep, analysis.HeatMap, analysis.Ranking]) {
    expect(() => new Class(link), Class.name).toThrow("invalid link");
  }
  expect(analysis.readLog("UNKNOWN\n3 5\nWARMER", params).error).toMatchObject({
    id: "error-in",
    args: { problem: { id: "error-start-outside" } },
  });
  expect(new playground.Game(params).view().problems).toMatchObject([
    { param: "start", text: "9,0", message: { id: "error-start-outside" } },
  ]);
});

test("the type Strategy of every build has the strategies of the menus", () => {
  const menus = ["directional", "warmer-colder"].flatMap(playground.strategies);
  for (const build of Object.keys(BUILDS)) {
    const types = readFileSync(`build/${build}/index.d.ts`, "utf8");
    const names = /^export type Strategy = (.*);$/m.exec(types)[1].split(" | ");
    expect(new Set(names)).toEqual(new Set(menus.map((name) => `"${name}"`)));
  }
});
