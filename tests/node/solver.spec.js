import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { init, Solver } from "../../dist/index.js";
import { hintFor } from "../hints.js";
import { KNIGHT } from "../knight.js";

const STRATEGIES = {
  directional: ["kennedy", "bisect", "best"],
  "warmer-colder": ["mirror", "gangrene", "kameleono", "centroid", "polygon", "best"],
};

function play(options, bomb) {
  const solver = new Solver(options);
  const [hints, jumps] = [[], []];
  let [from, to] = [undefined, options.start];
  while ((to.x !== bomb.x || to.y !== bomb.y) && jumps.length < 100) {
    hints.push(hintFor(options.variant, from, to, bomb));
    [from, to] = [to, solver.next_move(hints.at(-1))];
    jumps.push(`${to.x} ${to.y}`);
  }
  solver.free();
  return { hints, jumps };
}

test.beforeAll(() => Promise.all([init(), init()]));

test("wasm and the command line make the same jumps", () => {
  const levels = [
    [9, 11, { x: 0, y: 3 }, { x: 7, y: 9 }],
    [15, 15, { x: 3, y: 6 }, { x: 0, y: 1 }],
    [50, 50, { x: 17, y: 29 }, { x: 48, y: 41 }],
    [8000, 8000, { x: 3200, y: 2100 }, { x: 0, y: 1 }],
    [100_000, 99_999, { x: 0, y: 0 }, { x: 71_234, y: 99_001 }],
  ];
  for (const [variant, strategies] of Object.entries(STRATEGIES)) {
    for (const strategy of strategies) {
      for (const [width, height, start, bomb] of levels) {
        if (strategy === "kameleono" && width > 1000) continue;
        const { hints, jumps } = play({ variant, width, height, start, strategy }, bomb);
        const input = [`${width} ${height}`, 100, `${start.x} ${start.y}`, ...hints].join("\n");
        const native = execFileSync(KNIGHT, ["solve", "--strategy", strategy], { input });
        expect(String(native).trim().split("\n"), `${strategy} on ${width}`).toEqual(jumps);
      }
    }
  }
});

test("a refused hint says why and leaves the solver as it was", () => {
  const options = { variant: "directional", width: 9, height: 1, start: { x: 0, y: 0 } };
  const solver = new Solver(options);
  expect(solver.next_move(" r\n")).toEqual({ x: 4, y: 0 });
  expect(() => solver.next_move("rigth")).toThrow(/"rigth" is not a hint/);
  expect(() => solver.next_move("WARMER")).toThrow(/this game is directional/);
  expect(() => solver.next_move("U")).toThrow(/contradicts/);
  expect(() => solver.next_move(7)).toThrow(/must be a string/);
  expect(solver.search_area()).toMatchObject({
    windows: 8,
    outline: [
      { x: 1, y: 0 },
      { x: 8, y: 0 },
    ],
  });
  expect(solver.next_move("L")).toEqual({ x: 2, y: 0 });
  solver.free();
  solver.free();
  expect(() => solver.search_area()).toThrow(/freed/);
});

test("a bad option is named", () => {
  const good = { variant: "warmer-colder", width: 9, height: 9 };
  for (const [bad, cause] of [
    [{ variant: undefined }, /variant must be a string/],
    [{ width: 2.5 }, /width must be a whole number/],
    [{ width: Infinity }, /width must be a whole number/],
    [{ height: "9" }, /height must be a whole number/],
    [{ height: 2 ** 32 + 9 }, /from 1 to 100,000/],
    [{ width: -9 }, /from 1 to 100,000/],
    [{ start: null }, /start.x must be a whole number/],
    [{ start: { x: 9, y: 0 } }, /x runs from 0 to 8/],
    [{ strategy: "kennedy" }, /does not play/],
  ]) {
    expect(() => new Solver({ ...good, ...bad })).toThrow(cause);
  }
  expect(() => new Solver()).toThrow(/variant/);
});
