// The core as wasm, where `usize` has 32 bits, against the tables of known answers.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { init, Referee, Solver } from "../../dist/referee.js";

function rows(name) {
  const text = readFileSync(`crates/core/tests/data/${name}.tsv`, "utf8");
  const [columns, ...lines] = text.match(/^[^#\n].*/gm).map((line) => line.split("\t"));
  expect(lines).not.toEqual([]);
  return lines.map((cells) => Object.fromEntries(columns.map((name, at) => [name, cells[at]])));
}

function play({ variant, size, turns, start, bomb }, strategy) {
  const point = (text) => ({ x: Number(text.split(",")[0]), y: Number(text.split(",")[1]) });
  const [width, height] = size.split("x").map(Number);
  const level = { variant, width, height, start: point(start) };
  const referee = new Referee({
    ...level,
    turns: Number(turns),
    bomb: bomb === "evasive" ? bomb : point(bomb),
  });
  const solver = new Solver({ ...level, strategy });
  const jumps = [];
  try {
    for (let hint = referee.hint(); hint; hint = referee.hint()) {
      const to = solver.next_move(hint);
      referee.jump(to);
      jumps.push(`${to.x},${to.y}`);
    }
  } catch (error) {
    if (!error.message.includes("has lost this game")) throw error;
  }
  return { outcome: referee.outcome() ?? "silent", jumps: jumps.join(" ") };
}

test.beforeAll(() => init());

for (const strategy of ["kennedy", "gangrene"]) {
  test(`${strategy} repeats the games of the published program`, () => {
    const games = rows(`${strategy}-games`);
    expect(games.map((game) => play(game, strategy).jumps)).toEqual(
      games.map(({ jumps }) => jumps),
    );
  });
}

test("best wins every official level", () => {
  for (const level of rows("official-levels")) expect(play(level).outcome, level.slug).toBe("won");
});

test("ten billion windows are counted and searched", () => {
  const solver = new Solver({ variant: "warmer-colder", width: 100_000, height: 100_000 });
  expect(solver.search_area().windows).toBe(9_999_999_999);
  const level = {
    variant: "warmer-colder",
    size: "100000x100000",
    turns: 1000,
    start: "0,0",
    bomb: "evasive",
  };
  for (const strategy of ["mirror", "centroid", "polygon", "best"]) {
    expect(play(level, strategy).outcome, strategy).toBe("won");
  }
});
