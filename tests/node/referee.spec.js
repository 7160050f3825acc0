import { expect, test } from "@playwright/test";
import { init, Referee, Solver } from "../../dist/referee.js";
import { hintFor } from "../hints.js";

test.beforeAll(() => init());

for (const variant of ["directional", "warmer-colder"]) {
  test(`a ${variant} game gets the hints that the rules give, up to its win`, () => {
    const level = { variant, width: 50, height: 40, start: { x: 17, y: 29 } };
    const bomb = { x: 48, y: 3 };
    const referee = new Referee({ ...level, bomb, turns: 12 });
    const solver = new Solver(level);
    const path = [level.start];
    while (referee.outcome() === null) {
      expect(referee.hint()).toBe(hintFor(variant, path.at(-2), path.at(-1), bomb));
      path.push(solver.next_move(referee.hint()));
      referee.jump(path.at(-1));
    }
    expect([referee.outcome(), referee.hint(), path.at(-1)]).toEqual(["won", null, bomb]);
  });
}

test("a referee that has been freed says so, and can be freed again", () => {
  const referee = new Referee({ variant: "directional", width: 4, height: 4 });
  referee.free();
  referee.free();
  expect(() => referee.hint()).toThrow("this Referee has been freed");
});
