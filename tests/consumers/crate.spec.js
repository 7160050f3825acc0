// The crate as a dependency of rust/, which is copied under target/ so that its build is kept.

import { copyFileSync, cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { examples } from "../examples.js";
import { printed } from "./program.js";

const cwd = "target/consumers/rust";

// Not a file in rust/: see the last test.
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
  expect(tree.match(/^\S+/gm).sort()).toEqual([
    "consumer",
    "dyn-clone",
    "fastrand",
    "percent-encoding",
    "shadows-of-the-knight",
    "strum",
  ]);
});

// It looks in every folder that is not hidden, and refuses to choose between two.
test("cargo install --git finds one package in the repository", () => {
  const skipped = /^(\.|(target|node_modules)$)/;
  const manifests = (folder) =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      if (entry.isDirectory()) return skipped.test(entry.name) ? [] : manifests(path);
      return entry.name === "Cargo.toml" ? [path] : [];
    });
  expect(manifests(".")).toEqual(["./Cargo.toml"]);
});
