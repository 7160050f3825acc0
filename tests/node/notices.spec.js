import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("the package's notices cover its libraries and crates, and not the site's", () => {
  const notices = readFileSync("dist/NOTICES.txt", "utf8");
  for (const name of ["lit-html", "wasm-bindgen", "talc"]) expect(notices).toContain(`\n${name} `);
  expect(notices).toContain("Redistribution and use in source and binary forms");
  expect(notices).not.toContain("figtree");
});

test("the site's notices add the font and what loads on demand", () => {
  const notices = readFileSync("dist/site/NOTICES.txt", "utf8");
  for (const name of ["lit-html", "comlink", "gifenc"]) expect(notices).toContain(`\n${name} `);
  expect(notices).toContain("SIL OPEN FONT LICENSE");
});
