// It follows the user docs. If this has to change, so has somebody's program.

import { init, Solver } from "shadows-of-the-knight";

/** @typedef {import("shadows-of-the-knight").Point} Point */

/**
 * Plays the largest official level, and returns how many jumps it took.
 * @param {Point} bomb
 * @returns {Promise<number>}
 */
export async function solve(bomb) {
  await Promise.all([init(), init()]);
  /** @type {(window: Point) => number} */
  const distance = ({ x, y }) => (x - bomb.x) ** 2 + (y - bomb.y) ** 2;
  let [knight, hint, jumps] = [{ x: 3200, y: 2100 }, "UNKNOWN", 0];
  const solver = new Solver({ variant: "warmer-colder", width: 8000, height: 8000, start: knight });
  while (distance(knight) > 0) {
    const to = solver.next_move(hint);
    const { windows, outline } = solver.search_area();
    if (windows < 1 || outline.length < 1) throw new Error("the search area is empty");
    const gain = distance(knight) - distance(to);
    [knight, hint, jumps] = [to, gain > 0 ? "WARMER" : gain < 0 ? "COLDER" : "SAME", jumps + 1];
  }
  solver.free();
  return jumps;
}
