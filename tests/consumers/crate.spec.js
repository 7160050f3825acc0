// The crate as a dependency of rust/, which is copied under target/ so that its build is kept.

import { copyFileSync, cpSync, mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { examples } from "../examples.js";
import { printed } from "./program.js";

const cwd = "target/consumers/rust";

const MANIFEST = `[package]
name = "consumer"
edition = "2024"

[dependencies]
shadows-of-the-knight = { path = "../../..", default-features = false }

[workspace]
`;

const cargo = (...args) => printed("cargo", args, { cwd });
const run = (program) => cargo("run", "--target-dir=target", "--bin", program);

test.beforeAll(() => {
  cpSync("tests/consumers/rust", cwd, { recursive: true });
  writeFileSync(`${cwd}/Cargo.toml`, MANIFEST);
  copyFileSync("Cargo.lock", `${cwd}/Cargo.lock`);
  mkdirSync(`${cwd}/src/bin`, { recursive: true });
  copyFileSync("examples/own_strategy.rs", `${cwd}/src/bin/own_strategy.rs`);
  writeFileSync(`${cwd}/src/bin/example.rs`, examples("api.md", "rust")[0]);
});

test("a Rust program solves the largest level", () => {
  expect(run("consumer")).toBe("won");
});

test("the example in docs/api.md prints what its comment says", () => {
  expect([run("example")]).toEqual(examples("api.md", "rust")[0].match(/(?<=; \/\/ ).*/g));
});

test("examples/own_strategy.rs needs no feature, and prints what docs/api.md shows", () => {
  expect(run("own_strategy")).toBe(examples("api.md", "text")[0].trim());
});

test("it brings nothing of the command line's or the browser's, on any target", () => {
  const tree = cargo("tree", "--target=all", "--edges=normal,no-proc-macro", "--prefix=none");
  expect(tree).toContain("shadows-of-the-knight");
  expect(tree).not.toMatch(/clap|rayon|serde|wasm-bindgen|js-sys/);
});
