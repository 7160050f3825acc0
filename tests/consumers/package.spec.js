// The packed tarball, installed into a copy of app/ outside the checkout.

import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { expect, test } from "@playwright/test";
import { build, createServer } from "vite";
import { examples } from "../examples.js";
import { serve } from "../server.js";
import { printed } from "./program.js";

const REPORT = "The solver is on time. Then DR. The element won at 38,38. Its link has 40x60.";

let app;

const node = (code) => printed("node", ["--input-type=module", "--eval", code], { cwd: app });

test.beforeAll(() => {
  app = realpathSync(mkdtempSync(join(tmpdir(), "knight-consumer-")));
  cpSync("tests/consumers/app", app, { recursive: true });
  // dist/ is built already, and other tests are reading it.
  const tarball = printed("npm", [
    "pack",
    "--ignore-scripts",
    "--silent",
    "--pack-destination",
    app,
  ]);
  const flags = ["--prefer-offline", "--no-audit", "--no-fund"];
  printed("npm", ["install", `./${tarball}`, "@types/react@19", ...flags], { cwd: app });
});

test.afterAll(() => rmSync(app, { recursive: true, force: true }));

test("it carries its licences and manifest, and not the site", () => {
  const installed = join(app, "node_modules/shadows-of-the-knight");
  const files = readdirSync(installed, { recursive: true }).map((file) =>
    file.replaceAll(sep, "/"),
  );
  const wanted = ["LICENSE-MIT", "LICENSE-APACHE", "dist/NOTICES.txt", "dist/custom-elements.json"];
  expect(files).toEqual(expect.arrayContaining([...wanted, "dist/knight-search.js"]));
  expect(files).not.toContain("dist/site");
});

test("it solves the largest level in plain Node", () => {
  const jumps = node(
    'import { solve } from "./solve.js"; console.log(await solve({ x: 7, y: 7990 }))',
  );
  expect(Number(jumps)).toBeGreaterThan(0);
  expect(Number(jumps)).toBeLessThanOrEqual(26);
});

test("the element can be imported where there is no DOM", () => {
  const code = `const { KnightSearch } = await import("shadows-of-the-knight/element");
    console.log(typeof KnightSearch, typeof document, typeof window)`;
  expect(node(code)).toBe("function undefined undefined");
});

test("the examples in the manual print what their comments say", () => {
  for (const code of [...examples("developers.md", "js"), ...examples("api.md", "js")]) {
    expect(node(code).split("\n")).toEqual(code.match(/(?<=; \/\/ ).*/g));
  }
});

test("its declarations type a program that follows the docs", () => {
  writeFileSync(join(app, "figure.tsx"), examples("developers.md", "tsx")[0]);
  expect(printed("tsc", [], { cwd: app })).toBe("");
});

test("it works in Vite's dev server, with no plugin", async ({ page }) => {
  const options = { root: app, configFile: false, logLevel: "warn" };
  const server = await createServer({ ...options, server: { host: "127.0.0.1", port: 0 } });
  try {
    await server.listen();
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator("output")).toHaveText(REPORT);
  } finally {
    await server.close();
  }
});

test("it works in a Vite build, with no plugin", async ({ page }) => {
  await build({ root: app, configFile: false, logLevel: "warn" });
  const host = await serve(join(app, "dist"));
  try {
    await page.goto(host.url);
    await expect(page.locator("output")).toHaveText(REPORT);
  } finally {
    host.close();
  }
});
