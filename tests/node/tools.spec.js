// Where the tools come from. Their releases are on a local stand-in, and Cargo is a shell script.

import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { findOnPath } from "../../scripts/lib/run.js";
import { serve } from "../../scripts/lib/server.js";
import { toolsFor } from "../../scripts/lib/tools/list.js";

base.skip(process.platform === "win32", "The stand-ins are shell scripts.");

const { wasmPack, wasmBindgen, testRunner } = toolsFor("linux-x64");

/** Installs the real list of tools, with the stand-ins' hashes, and asks each for its origin. */
const INSTALL = `
  import { output } from "./scripts/lib/run.js";
  import { installTools } from "./scripts/lib/tools/install.js";
  import { toolsFor } from "./scripts/lib/tools/list.js";
  const tools = Object.values(toolsFor("linux-x64"));
  for (const { archive } of tools) archive.sha256 = JSON.parse(process.env.HASHES)[archive.path];
  await installTools(tools);
  console.log(tools.map(({ program }) => output(program, []).split(" ")[2]).join());`;

const program = ({ program, version }, origin) =>
  `#!/bin/sh\necho ${program} ${version} ${origin}\n`;

/** Draws a progress bar, and makes each program that it is asked for. */
const CARGO = `#!/bin/sh
printf '   Compiling noise\\n    Building [===>   ] 5/10: noise\\r' >&2
make() { printf '%s' "$2" > "$out/$1"; chmod +x "$out/$1"; }
while [ $# -gt 0 ]; do
  case "$1 $2" in
    --target-dir*) out="$2/debug"; mkdir -p "$out";;
    "--bin wasm-pack") make "$2" '${program(wasmPack, "source")}';;
    "--bin bindgen") make "$2" '${program(wasmBindgen, "source")}';;
    "--bin wasm-bindgen-test-runner") make "$2" '${program(testRunner, "source")}';;
  esac
  shift
done`;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  machine: async ({}, use) => {
    // Outside the checkout, in which another test looks for stray Cargo packages.
    const home = mkdtempSync(join(tmpdir(), "with a space "));
    const path = (...parts) => join(home, ...parts);
    const write = (file, text) => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text, { mode: 0o755 });
    };
    const putOnPath = (name, text) => write(path("bin", name), text);
    putOnPath("cargo", CARGO);
    for (const name of ["tar", "gzip", "mkdir", "chmod"]) {
      symlinkSync(findOnPath([name]), path("bin", name));
    }
    const host = await serve(path("nothing"));
    const hashes = {};
    const publish = (tools, text = (tool) => program(tool, "release")) => {
      const [{ archive, crate }] = tools;
      for (const tool of tools) write(path(crate, tool.program), text(tool));
      const body = execFileSync("tar", ["-czf", "-", crate], { cwd: path() });
      host.replies.set(archive.path, { body, headers: { "content-length": body.length } });
      hashes[archive.path] = createHash("sha256").update(body).digest("hex");
    };
    publish([wasmPack]);
    publish([wasmBindgen, testRunner]);
    const install = (url = host.url) => {
      const places = { PATH: path("bin"), XDG_CACHE_HOME: path("cache"), KNIGHT_TOOLS_URL: url };
      const env = { ...places, HASHES: JSON.stringify(hashes) };
      return new Promise((resolve) =>
        execFile(
          process.execPath,
          ["--input-type=module", "-e", INSTALL],
          { env },
          (error, out, log) =>
            resolve({
              status: error?.code ?? 0,
              origins: out.trim(),
              log: log.replace(/ \(\d+ s\)/g, ""),
            }),
        ),
      );
    };
    await use({ host, path, putOnPath, publish, install });
    host.close();
    rmSync(home, { recursive: true });
  },
});

test("tools on the path are taken as they are, in silence", async ({ machine }) => {
  for (const tool of [{ ...wasmPack, version: "0.14.0" }, wasmBindgen, testRunner]) {
    machine.putOnPath(tool.program, program(tool, "path"));
  }
  expect(await machine.install()).toEqual({ status: 0, origins: "path,path,path", log: "" });
  expect([machine.host.requests, existsSync(machine.path("cache"))]).toEqual([[], false]);
});

test("releases replace unfit versions, and each archive is fetched once", async ({ machine }) => {
  machine.putOnPath("wasm-pack", program({ ...wasmPack, version: "0.9.1" }, "path"));
  machine.putOnPath("wasm-bindgen", program({ ...wasmBindgen, version: "0.2.999" }, "path"));
  const { origins, log } = await machine.install();
  expect(origins).toBe("release,release,release");
  expect(log).toMatch(/^Downloading wasm-pack, wasm-bindgen and \S+runner: (\d0% )+done\n$/);
  expect(await machine.install()).toEqual({ status: 0, origins, log: "" });
  expect(machine.host.requests.sort()).toEqual([
    "/wasm-bindgen/wasm-bindgen/releases/download/0.2.130/wasm-bindgen-0.2.130-x86_64-unknown-linux-musl.tar.gz",
    "/wasm-bindgen/wasm-pack/releases/download/v0.15.1/wasm-pack-v0.15.1-x86_64-unknown-linux-musl.tar.gz",
  ]);
});

test("an archive that does not match its hash is not used", async ({ machine }) => {
  const { body } = machine.host.replies.get(wasmPack.archive.path);
  machine.publish([wasmPack], (tool) => program(tool, "pinned"));
  machine.host.replies.set(wasmPack.archive.path, { body });
  const { origins, log } = await machine.install();
  expect(origins).toBe("source,release,release");
  expect(log).toMatch(/does not match its pinned hash\nCompiling wasm-pack, once: 50% done\n$/);
});

test("a release that is gone, or does not run here, is compiled", async ({ machine }) => {
  machine.host.replies.delete(wasmPack.archive.path);
  machine.publish([wasmBindgen, testRunner], () => "#!/no/such/loader\n");
  const { origins, log } = await machine.install();
  expect(origins).toBe("source,source,source");
  expect(log).toContain("answered 404");
});

const NETWORKS = {
  "refuses the connection": (server) => server.close(),
  "never answers": () => {},
  "breaks off": (server) =>
    server.on("request", (_, response) => response.write("half", () => response.destroy())),
};

for (const [fault, arrange] of Object.entries(NETWORKS)) {
  test(`if the host ${fault}, the tools are compiled, with one line a step`, async ({
    machine,
  }) => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}`;
    arrange(server);
    const { origins, log } = await machine.install(url);
    server.close().closeAllConnections();
    expect(origins).toBe("source,source,source");
    expect(log).toMatch(/^Downloading .+: skipped, .+\nCompiling .+, once: 50% done\n$/);
  });
}

test("a failure shows the tool's own output, without its progress bar", async ({ machine }) => {
  machine.host.replies.clear();
  machine.putOnPath("cargo", `${CARGO}\necho "error: no room" >&2; exit 101`);
  const { status, log } = await machine.install();
  expect(status).toBe(1);
  expect(log).toContain("failed\n\n   Compiling noise\nerror: no room\n\nFailed: cargo build");
});

test("each system has a release of the wasm-bindgen in Cargo.lock", () => {
  const locked = /"wasm-bindgen"\nversion = "(.+)"/.exec(readFileSync("Cargo.lock", "utf8"))[1];
  for (const system of ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64"]) {
    const tools = toolsFor(system);
    expect(tools.wasmBindgen.archive?.path, system).toContain(`/${locked}/`);
    for (const { archive } of Object.values(tools)) expect(archive.sha256).toMatch(/^[\da-f]{64}$/);
  }
  expect(toolsFor("freebsd-x64").wasmPack.archive).toBeUndefined();
});
