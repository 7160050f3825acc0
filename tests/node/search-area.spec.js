// `contains` and `polygon` in solver.js, against a check of every window.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import init, { Solver } from "../../dist/solver.js";
import { hintFor } from "../hints.js";

test.beforeAll(() => init());

/** Whether a point is inside a polygon that runs clockwise on screen, or on its edge. */
function encloses(polygon, { x, y }) {
  return polygon.every((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    return (to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x);
  });
}

const cornersOf = ({ x, y }) =>
  [0, 1].flatMap((dx) => [0, 1].map((dy) => ({ x: x + dx, y: y + dy })));

test("the polygon encloses every window left whole, and `contains` names just those", () => {
  const side = fc.integer({ min: 1, max: 14 });
  const variant = fc.constantFrom("directional", "warmer-colder");
  const property = fc.property(variant, side, side, fc.nat(), (variant, width, height, choice) => {
    fc.pre(width * height > 1);
    const all = Array.from({ length: width * height }, (_, n) => ({
      x: n % width,
      y: Math.floor(n / width),
    }));
    let [knight, ...left] = all;
    let previous;
    const bomb = left[choice % left.length];
    const solver = new Solver({ variant, width, height });
    const isOnKnight = ({ x, y }) => x === knight.x && y === knight.y;
    const hintAt = (window) =>
      variant === "directional" || previous
        ? hintFor(variant, previous ?? knight, knight, window)
        : "UNKNOWN";
    while (!isOnKnight(bomb)) {
      left = left.filter((window) => !isOnKnight(window) && hintAt(window) === hintAt(bomb));
      [previous, knight] = [knight, solver.next_move(hintAt(bomb))];
      assert.deepEqual(
        all.filter((window) => solver.contains(window)),
        left,
      );
      const { polygon } = solver.search_area();
      const corners = left.flatMap(cornersOf);
      assert.ok(polygon.length >= 4 && corners.every((corner) => encloses(polygon, corner)));
      assert.ok(polygon.every((at) => corners.some(({ x, y }) => x === at.x && y === at.y)));
    }
    solver.free();
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("`contains` is false far outside the building, and refuses what is not a window", () => {
  const solver = new Solver({ variant: "warmer-colder", width: 9, height: 9 });
  for (const hint of ["UNKNOWN", "WARMER"]) solver.next_move(hint);
  for (const far of [-1e12, -1, 9, 1e12]) {
    expect([solver.contains({ x: far, y: 4 }), solver.contains({ x: 4, y: far })]).toEqual([
      false,
      false,
    ]);
  }
  expect(() => solver.contains({ x: 1.5, y: 0 })).toThrow(/window\.x/);
});

test("solver.js imports nothing, and has nothing of the element", () => {
  expect(readFileSync("dist/solver.js", "utf8")).not.toMatch(/^import|customElements|Fluent/m);
});
