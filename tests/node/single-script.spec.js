import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const script = readFileSync("dist/knight-search.js", "latin1");

test("the single script is ASCII, so that it reads the same in a page of any encoding", () => {
  expect(script.match(/.{0,20}[\x80-\xff].{0,20}/g)).toBeNull();
  expect(script).toMatch(/\$speed \}\\u00d7/i);
});
