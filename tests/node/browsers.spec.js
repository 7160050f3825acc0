// What `npm test` installs when it finds no browser. The installers on PATH only say what they got.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { findOnPath } from "../../scripts/lib/run.js";

const QUESTION =
  "Install the system packages chromium-headless-shell and fonts-dejavu-core with apt-get?";
const FROM_DEBIAN = [
  "apt-get update",
  "apt-get install --yes --no-install-recommends chromium-headless-shell fonts-dejavu-core",
];
const FROM_PLAYWRIGHT = expect.stringMatching(/^node .+playwright.+ install chromium$/);
const SET_UP_AS_ROOT = `
  import { setUpBrowser } from "./scripts/lib/browsers.js";
  process.getuid = () => 0;
  process.execPath = process.env.PATH + "/node";
  await setUpBrowser("chromium");`;
const COMMAND = '"$NODE" --input-type=module --eval "$CODE"';

const script = findOnPath(["script"]);
test.skip(process.platform !== "linux" || !script, "The terminal comes from util-linux's script.");

function setUp(program, args, input) {
  const folder = test.info().outputPath("bin");
  mkdirSync(folder);
  for (const name of ["apt-get", "node"]) {
    writeFileSync(join(folder, name), `#!/bin/sh\necho "ran ${name} $*"\n`, { mode: 0o755 });
  }
  const env = { PATH: folder, SHELL: "/bin/sh", NODE: process.execPath, CODE: SET_UP_AS_ROOT };
  const result = spawnSync(program, args, { env, input, encoding: "utf8", timeout: 30_000 });
  const shown = result.stdout + result.stderr;
  expect(result.status, shown).toBe(0);
  return { asked: shown.includes(QUESTION), ran: shown.match(/(?<=ran ).+/g) };
}

const atTerminal = (keys) => setUp(script, ["-qec", COMMAND, "/dev/null"], keys);

test("at a terminal, a yes installs the system packages", () => {
  expect(atTerminal("y\n")).toEqual({ asked: true, ran: FROM_DEBIAN });
});

for (const [answer, keys] of Object.entries({ "a no": "n\n", Enter: "\n", "Ctrl+D": "\x04" })) {
  test(`at a terminal, ${answer} leaves the system alone`, () => {
    expect(atTerminal(keys)).toEqual({ asked: true, ran: [FROM_PLAYWRIGHT] });
  });
}

test("without a terminal, it goes ahead", () => {
  expect(setUp("/bin/sh", ["-c", COMMAND], "n\n")).toEqual({ asked: false, ran: FROM_DEBIAN });
});
