// How the scripts start other programs.

import { expect, test } from "@playwright/test";
import { commandLine, output } from "../../scripts/lib/run.js";

test("arguments arrive whole, whatever a shell would make of them", () => {
  const args = ["C:\\My Projects\\knight", 'a "quote"', "%PATH% $PATH", "a&b|c", ""];
  const code = "console.log(JSON.stringify(process.argv.slice(1)))";
  expect(JSON.parse(output("node", ["--eval", code, ...args]))).toEqual(args);
});

test("the packages' programs are started through Node, since Windows has only batch files", () => {
  for (const program of ["biome", "playwright", "publint", "tsc", "vite", "wasm-opt"]) {
    const [started, [script]] = commandLine(program, []);
    expect([started, script]).toEqual([process.execPath, expect.stringContaining("node_modules")]);
  }
  // The manifest's analyser brings an older one.
  expect(output("tsc", ["--version"])).toMatch(/^Version 7\./);
});
