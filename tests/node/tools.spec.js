import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("the quick start builds the wasm-bindgen that the workspace has locked", () => {
  const locked = /"wasm-bindgen"\s+version = "(.+)"/.exec(readFileSync("Cargo.lock", "utf8"))[1];
  const manifest = readFileSync("tools/Cargo.toml", "utf8");
  expect(manifest).toContain(`version = "${locked}"`);
  expect(manifest).toContain(`wasm-bindgen-cli-support = "=${locked}"`);
});
