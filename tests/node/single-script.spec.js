import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

const script = readFileSync("dist/knight-search.js", "latin1");

test("the single script is ASCII, so that it reads the same in a page of any encoding", () => {
  expect(script.match(/.{0,20}[\x80-\xff].{0,20}/g)).toBeNull();
  expect(script).toMatch(/\\u00d7<\/option>/i);
});

test("its wasm has the element's part of the package's, and no solver or referee", () => {
  const exportsOf = (bytes) =>
    WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
  const [packed] = script.match(/[\w+/=]{10000,}/);
  const all = exportsOf(readFileSync("build/wasm/embed/core.wasm"));
  expect(all).toContain("solver_new");
  expect(exportsOf(gunzipSync(Buffer.from(packed, "base64")))).toEqual(
    all.filter((name) => !/solver|referee/.test(name)),
  );
});
