import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("the docs' shim lets a CodinGame bot read and print under Node", () => {
  const [, source] = /### JavaScript under Node.*?```js\n(.*?)```/s.exec(
    readFileSync("docs/command-line.md", "utf8"),
  );
  const shim = test.info().outputPath("codingame.cjs");
  writeFileSync(shim, source);
  const bot = "while (true) print(readline().split(' ').reverse().join(' '))";
  const printed = execFileSync(process.execPath, ["-r", shim, "-e", bot], { input: "4 8\n2 3\n" });
  expect(String(printed)).toBe("8 4\n3 2\n");
});
