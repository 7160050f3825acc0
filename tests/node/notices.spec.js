import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("the package's notices cover its libraries and crates, and not the site's", () => {
  const notices = readFileSync("dist/NOTICES.txt", "utf8");
  for (const name of ["lit-html", "wasm-bindgen", "serde"]) expect(notices).toContain(`\n${name} `);
  expect(notices).toContain("Redistribution and use in source and binary forms");
  expect(notices).not.toContain("figtree");
  expect(notices.match(/^shadows.of.the.knight/gim)).toHaveLength(1);
});

test("the site's notices add the font and what loads on demand", () => {
  const notices = readFileSync("dist/site/NOTICES.txt", "utf8");
  for (const name of ["lit-html", "comlink", "gifenc"]) expect(notices).toContain(`\n${name} `);
  expect(notices).toContain("SIL OPEN FONT LICENSE");
});

test("the site's notices cover Pyodide, the editor and the analysis wasm's crates", () => {
  const notices = readFileSync("dist/site/NOTICES.txt", "utf8");
  for (const name of ["pyodide", "@codemirror/view", "acorn", "web-sys"]) {
    expect(notices).toContain(`\n${name} `);
  }
});

for (const file of ["dist/NOTICES.txt", "dist/site/NOTICES.txt"]) {
  test(`${file} gives each work a licence, and both where two apply`, () => {
    const notices = readFileSync(file, "utf8");
    expect(notices).not.toMatch(/\b(undefined|null)[.)]/);
    expect(notices).toContain("UNICODE LICENSE");
  });
}
