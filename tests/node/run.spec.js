// How the scripts start other programs.

import { spawnSync } from "node:child_process";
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

test("checks run side by side, and a failure stops the rest and is printed last", () => {
  const code = `
    import { runSideBySide } from "./scripts/lib/checks.js";
    const node = (code) => ["node", ["--eval", code]];
    const flag = JSON.stringify(process.argv[1]);
    await runSideBySide(
      [node(\`while (!fs.existsSync(\${flag})); console.log(6 * 7); process.exit(3)\`), node("later")],
      [node(\`fs.writeFileSync(\${flag}, ""); console.log(5 * 5)\`)],
    );`;
  const args = ["--input-type=module", "--eval", code, test.info().outputPath("flag")];
  const env = { ...process.env, FORCE_COLOR: "0" };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^\$ node .+ \(\d+ s\)\n25\n$/);
  expect(stderr).toMatch(/^\n\$ node .+\n42\n\nFailed: node .+exit\(3\)\n$/);
});
