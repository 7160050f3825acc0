// What `npm run setup` installs on a machine that lacks things. Every program on its PATH is a
// stand-in that notes how it was called.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import which from "which";

const script = which.sync("script", { nothrow: true });
base.skip(process.platform !== "linux" || !script, "The terminal comes from util-linux's script.");

const PACKAGES = "chromium-headless-shell g++ fonts-dejavu-core";
const QUESTION = `Install the system packages ${PACKAGES} with apt-get?`;
const FROM_DEBIAN = `apt-get -qq install --no-install-recommends ${PACKAGES}`;

/** Each is the body of a shell script. */
const STAND_INS = {
  "apt-get": "echo apt",
  cargo: `for word; do case $word in
    --target-dir=*) built=\${word#*=}/debug; mkdir -p "$built";;
    --bin=*) echo compiled > "$built/\${word#*=}";;
  esac; done; echo cargo`,
  cc: "echo cc",
  node: `[ "$HAS_GITHUB" ] && mkdir -p node_modules/wasm-pack/binary &&
    echo downloaded > node_modules/wasm-pack/binary/wasm-pack`,
  npm: `[ "$1" != ci ] || { mkdir -p node_modules/.bin; echo > node_modules/.package-lock.json; }`,
  playwright: "",
  python3: "",
  rustc: "echo /",
  rustup: "echo rustup",
};

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  setUp: async ({}, use) => {
    const [cwd, PATH] = ["checkout", "bin"].map((name) => base.info().outputPath(name));
    const log = join(PATH, "log");
    for (const path of ["scripts", "package.json", "package-lock.json", "tools/Cargo.toml"]) {
      cpSync(path, join(cwd, path), { recursive: true });
    }
    mkdirSync(PATH);
    symlinkSync(which.sync("mkdir"), join(PATH, "mkdir"));
    for (const [name, body] of Object.entries(STAND_INS)) {
      const text = `#!/bin/sh\necho "${name} $*" >> "${log}"\n${body}\n`;
      writeFileSync(join(PATH, name), text, { mode: 0o755 });
    }
    const command = `"$NODE" --import 'data:text/javascript,process.getuid=()=>0' scripts/setup.js --tests`;
    await use(({ keys, ...variables } = {}) => {
      writeFileSync(log, "");
      const env = {
        PATH,
        SHELL: "/bin/sh",
        NODE: process.execPath,
        XDG_CACHE_HOME: join(cwd, "cache"),
        ...variables,
      };
      const options = { cwd, env, input: keys, encoding: "utf8", timeout: 60_000 };
      const result = keys
        ? spawnSync(script, ["-qec", command, "/dev/null"], options)
        : spawnSync("/bin/sh", ["-c", command], options);
      const shown = result.stderr + result.stdout;
      expect(result.status, shown).toBe(0);
      const wasmPack = readFileSync(join(cwd, "node_modules/.bin/wasm-pack"), "utf8").trim();
      return { shown, wasmPack, ran: readFileSync(log, "utf8") };
    });
  },
});

test("with no terminal it says first what it will install, and installs that", ({ setUp }) => {
  const { shown, ran } = setUp();
  expect(shown).toMatch(/^Installing, once:\n.*npm packages\n.*wasm-pack.*\n.*apt-get.*g\+\+/);
  expect(ran).toContain(FROM_DEBIAN);
});

test("wasm-pack comes from its own installer, and only once", ({ setUp }) => {
  const first = setUp({ HAS_GITHUB: "1" });
  expect(first.wasmPack).toBe("downloaded");
  expect(first.ran).not.toContain("cargo build");
  expect(setUp().ran).not.toMatch(/^npm|cargo build/m);
});

test("where that cannot download it, Cargo compiles it", ({ setUp }) => {
  expect(setUp().wasmPack).toBe("compiled");
});

test("at a terminal, a yes installs the system packages", ({ setUp }) => {
  const { shown, ran } = setUp({ keys: "y\n" });
  expect(shown).toContain(QUESTION);
  expect(ran).toContain(FROM_DEBIAN);
});

for (const [answer, keys] of Object.entries({ "a no": "n\n", Enter: "\n", "Ctrl+D": "\x04" })) {
  test(`at a terminal, ${answer} leaves the system alone`, ({ setUp }) => {
    const { ran } = setUp({ keys });
    expect(ran).not.toContain("apt-get -qq");
    expect(ran).toContain("playwright install chromium");
  });
}
