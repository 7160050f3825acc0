// `knight judge FILE` in each language. One whose compiler is missing is reported as skipped.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { expect, test } from "@playwright/test";
import which from "which";
import { KNIGHT } from "../knight.js";

const BOTS = "tests/data/bots/languages";
const PATIENT = ["--turn-ms=60000", "--first-turn-ms=60000"];

/** By extension, each set of programs that can run the language. */
const TOOLS = {
  ".c": [["gcc"]],
  ".cpp": [["g++"]],
  ".cs": [["dotnet"], ["mcs", "mono"]],
  ".go": [["go"]],
  ".java": [["javac", "java"]],
  ".js": [["node"]],
  ".kt": [["kotlinc", "java"]],
  ".lua": [["luac", "lua"]],
  ".php": [["php"]],
  ".pl": [["perl"]],
  ".py": [["python3"], ["python"], ["py"]],
  ".rb": [["ruby"]],
  ".rs": [["rustc"]],
  ".sh": [["bash"]],
  ".ts": [["tsc", "node"]],
};

/** On Windows a bot's output is a pipe, where these languages hold it back until a flush. */
const FLUSH_ON_WINDOWS =
  process.platform === "win32"
    ? { ".lua": 'io.stdout:setvbuf("no")\n', ".pl": "$| = 1;\n", ".rb": "STDOUT.sync = true\n" }
    : {};

/** Judges a file that is alone in its folder, and checks that it leaves no file behind. */
function judge(name, source, ...flags) {
  const toolsets = TOOLS[extname(name)];
  const isInstalled = toolsets.some((tools) =>
    tools.every((tool) => which.sync(tool, { nothrow: true })),
  );
  test.skip(!isInstalled, `needs ${toolsets[0].join(" and ")}`);
  const [cwd, TMPDIR] = ["own-", "with space-"].map((name) => mkdtempSync(join(tmpdir(), name)));
  writeFileSync(join(cwd, name), source);
  // PYTHONUNBUFFERED would hide a missing flush.
  const env = { ...process.env, TMPDIR, PYTHONUNBUFFERED: undefined };
  const args = ["judge", ...PATIENT, ...flags, name];
  const { status, stdout, stderr } = spawnSync(KNIGHT, args, { cwd, env, encoding: "utf8" });
  const left = [cwd, TMPDIR].map((folder) => readdirSync(folder));
  for (const folder of [cwd, TMPDIR]) rmSync(folder, { recursive: true });
  expect(left).toEqual([[name], []]);
  return { status, said: stdout + stderr };
}

for (const name of readdirSync(BOTS)) {
  const flush = FLUSH_ON_WINDOWS[extname(name)] ?? "";
  test(`${name} wins ${flush ? "with" : "without"} flushing its output`, () => {
    // A hunt also uses the language's warm interpreter or quick-start build.
    const flags = ["--level=ep1-lesser-jumps", "--hunt", "--sample=20"];
    const judged = judge(name, flush + readFileSync(join(BOTS, name), "utf8"), ...flags);
    expect(judged).toEqual({
      status: 0,
      said: expect.stringContaining("Won against 20 of 20 bombs"),
    });
  });
}

test("Java with no class Player is told so", () => {
  for (const source of ["class Main {}", "public class Main {}", "package a; class Player {}"]) {
    const said = expect.stringContaining("CodinGame runs the class Player");
    expect(judge("Main.java", source)).toEqual({ status: 2, said });
  }
});

test("the header that stands in for gcc's own on macOS is enough for a bot", () => {
  const header = readFileSync("crates/cli/src/bot/files/stdc++.h", "utf8");
  const source = `${header}\nint main() { std::vector<int> at{38, 38}; std::cout << at[0] << " " << std::abs(at[1]) << std::endl; }`;
  expect(judge("bot.cpp", source, "--level=ep1-lesser-jumps").status).toBe(0);
});
