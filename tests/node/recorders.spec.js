// The recorders that the page and the command share, run as the command runs them.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

const FILES = {
  "codingame.cjs": "crates/cli/src/bot/files/codingame.cjs",
  "record.cjs": "crates/cli/src/bot/files/record.cjs",
  "instrument-file.cjs": "crates/cli/src/bot/files/instrument-file.cjs",
  "sitecustomize.py": "crates/cli/src/bot/files/sitecustomize.py",
  "instrument.cjs": "crates/judge/recorders/instrument.cjs",
  "recorder.cjs": "crates/judge/recorders/recorder.cjs",
  "knight_recorder.py": "crates/judge/recorders/recorder.py",
};

/** Returns, for each jump, the lines read and `[value, line]` by name. */
function record(name, lines) {
  const folder = test.info().outputPath("recorders");
  mkdirSync(folder, { recursive: true });
  for (const [copy, original] of Object.entries(FILES)) copyFileSync(original, join(folder, copy));
  const [bot, KNIGHT_RECORD] = [name, "record"].map((file) => test.info().outputPath(file));
  writeFileSync(bot, lines.join("\n"));
  writeFileSync(test.info().outputPath("package.json"), "{}");
  const env = { ...process.env, KNIGHT_RECORD, KNIGHT_TRACE: "1", PYTHONPATH: folder };
  const preloads = ["codingame.cjs", "record.cjs"].flatMap((file) => ["-r", join(folder, file)]);
  const [program, flags] = name.endsWith(".py") ? ["python3", []] : [process.execPath, preloads];
  execFileSync(program, [...flags, bot], { env, input: "4 8\n40\n2 3\nDR\nD\n" });
  const events = readFileSync(KNIGHT_RECORD, "utf8").trim().split("\n").map(JSON.parse);
  return events.map(({ values, linesRead }) => ({
    linesRead,
    ...Object.fromEntries(values.map(({ name, value, line }) => [name, [value, line ?? null]])),
  }));
}

test("JavaScript: each variable has the line that last changed it", () => {
  const jumps = record("bot.js", [
    "const [w, h] = readline().split(' ').map(Number)",
    "let top = 0,",
    "  bottom = h - 1",
    "for (let turn = 0; turn < 2; turn++) {",
    "  if (readline() === '40') top++",
    "  else --bottom",
    "  print(top, bottom) }",
  ]);
  expect(jumps).toMatchObject([
    { linesRead: 2, w: [4, 1], top: [1, 5], bottom: [7, 3] },
    { linesRead: 3, top: [1, 5], bottom: [6, 6] },
  ]);
});

test("JavaScript: limits in an object are recorded without a final newline", () => {
  const [jump] = record("bot.js", [
    "const box = {",
    "  left: 0,",
    "  right: 3 }, rows = [1, 2, 3];",
    "box.left = 2;",
    "rows.shift();",
    "console.log(1, 2) // the end",
  ]);
  expect(jump).toMatchObject({ "box.left": [2, 4], "box.right": [3, 3], "rows[0]": [2, 5] });
});

test("JavaScript: private fields keep the lines inside their class", () => {
  const [jump] = record("bot.js", [
    "class Search {",
    "  #low = 1",
    "  #high; #mid = 0;",
    "  constructor(size) { this.#high = size - 1 }",
    "  halve() { this.#mid = this.#high >> 1; return this.#mid }",
    "}",
    "const search = new Search(9)",
    "print(0, search.halve())",
  ]);
  expect(jump).toMatchObject({
    "search.#low": [1, 2],
    "search.#high": [8, 4],
    "search.#mid": [4, 5],
  });
});

test("JavaScript: instrumenting keeps statements without semicolons apart", () => {
  const [jump] = record("bot.js", [
    "'use strict'",
    "let a = 1, b = 2, f = () => {}",
    "a++",
    "[a, b] = [b, a + 5]",
    "b++",
    "`text`.length",
    "for (var i = 0, { c } = { c: 3 }; i < 2; i++) for (const j of [1]) a += j",
    "do b++; while (false)",
    "print(a, b)",
  ]);
  expect(jump).toMatchObject({ a: [4, 7], b: [9, 8], c: [3, 7] });
});

test("JavaScript: a hot loop does not hide the line after it", () => {
  const [jump] = record("bot.js", [
    "let sum = 0, low = 0;",
    "for (let i = 0; i < 1e6; i++) sum += 1;",
    "low = 5;",
    "print(0, 0);",
  ]);
  expect(jump).toMatchObject({ sum: [1e6, 2], low: [5, 3] });
});

test("JavaScript: an ES module is recorded too", () => {
  const [jump] = record("bot.mjs", ["import os from 'node:os'", "let top = 3", "print(top, 0)"]);
  expect(jump).toMatchObject({ top: [3, 2] });
});

test("Python: each variable has the line that last changed it", () => {
  const jumps = record("bot.py", [
    "class Box:",
    "    def __init__(self, h):",
    "        self.top = 0",
    "        self.bottom = h - 1",
    "def half(n):",
    "    return n // 2",
    "def main():",
    "    w, h = map(int, input().split())",
    "    box = Box(h)",
    "    for _ in range(2):",
    "        if input() != '40':",
    "            box.top = half(h)",
    "        print(box.top, box.bottom)",
    "main()",
  ]);
  expect(jumps).toMatchObject([
    { linesRead: 2, w: [4, 8], "box.top": [0, 3], "box.bottom": [7, 4] },
    { linesRead: 3, "box.top": [4, 12], "box.bottom": [7, 4] },
  ]);
});

test("Python: a hot loop does not hide the line that uses its result", () => {
  const [jump] = record("bot.py", [
    "def keep(rows):",
    "    return [row for row in rows",
    "            if row > 5]",
    "rows = range(10_000)",
    "rows = keep(rows)",
    "print(0, 0)",
  ]);
  expect(jump).toMatchObject({ "rows[0]": [6, 5], "rows[-1]": [9999, 4] });
});

test("Python: NumPy integers are numbers", () => {
  // A stand-in with the real class's module and name, so that the test needs no NumPy.
  const [jump] = record("bot.py", [
    "members = {'__module__': 'numpy', '__abs__': lambda _: 7, '__float__': lambda _: 7.0}",
    "top = type('int64', (), members)()",
    "print(0, 0)",
  ]);
  expect(jump).toMatchObject({ top: [7, 2] });
});
