// The command, as a script uses it. If this has to change, so has somebody's script.

import { expect, test } from "@playwright/test";
import { KNIGHT } from "../knight.js";
import { printed } from "./program.js";

test("knight solve speaks the protocol", () => {
  const input = "40 60\n32\n6 6\nDR\nUL\n";
  expect(printed(KNIGHT, ["solve", "--strategy", "bisect"], { input })).toBe("23 33\n14 19");
});

test("knight sweep prints its JSON, and exits with 1 when a game is lost", () => {
  const tower = ["sweep", "--variant", "directional", "--size", "1x4", "--start", "0,0", "--json"];
  expect(JSON.parse(printed(KNIGHT, tower))).toMatchObject({
    bombs: 3,
    lost: 0,
    worst: 2,
    worst_bomb: { x: 0, y: expect.any(Number) },
    mean: expect.closeTo(5 / 3),
    histogram: [0, 1, 2],
  });
  expect(JSON.parse(printed(KNIGHT, [...tower, "--turns", "1"], { status: 1 })).lost).toBe(2);
});

test("knight judge referees a bot", () => {
  const level = ["--level", "ep1-lesser-jumps"];
  const verdict = JSON.parse(printed(KNIGHT, ["judge", ...level, "--json", "--", KNIGHT, "solve"]));
  expect(verdict).toMatchObject({ won: 1, lost: 0, games: [{ outcome: "won" }] });
});

test("bad input exits with 2, and prints nothing that could pass for a result", () => {
  expect(printed(KNIGHT, ["sweep", "--size", "0x0", "--json"], { status: 2 })).toBe("");
});
