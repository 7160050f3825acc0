// Runs the commands of the players' guide on its own bot.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { examples } from "../examples.js";
import { KNIGHT } from "../knight.js";

const commands = examples("players.md", "sh")
  .join("")
  .match(/(?<=^knight )judge.*/gm);
const [bot] = examples("players.md", "python");

function judge(command, code) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  writeFileSync(`${cwd}/bot.py`, code);
  const flags = [...command.split(" "), "--turn-ms=60000", "--first-turn-ms=60000"];
  return spawnSync(resolve(KNIGHT), flags, { cwd, encoding: "utf8" });
}

test("the guide's bot has the fault that the guide names, and passes once that is fixed", () => {
  expect(judge(commands[0], bot).stdout).toMatch(
    /`bottom` was \d+\. That gives up row \d+, which is still possible/,
  );
  for (const command of commands) {
    expect(judge(command, bot.replace("y - 3", "y - 1")).status, command).toBe(0);
  }
});

test("the fix that is found for the guide's bot is the one that the guide gives", () => {
  const { source } = JSON.parse(judge("fix bot.py --json", bot).stdout);
  expect(source).toBe(bot.replace("y - 3", "y - 1"));
});
