// `npm run release`: build/release/knight, the command as one file with the playground inside.
//
//   --target TRIPLE   The system to build for. The default is this one
//   --site DIR        A site that is built already
//   --profile NAME    Cargo's profile. The default is `release`

import { appendFileSync, cpSync, existsSync, rmSync, statSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { formatNotices, linkedCrates, SEPARATOR } from "./licences.js";
import { fail, output, run } from "./shell.js";

/** The folder that src/main.rs embeds. */
const EMBEDDED = "build/release-site";

/** What Rust links into the command besides crates, keyed by a substring of the target triple. */
const RUNTIMES = [
  ["", "The Rust standard library", "MIT", "https://www.rust-lang.org"],
  ["linux-musl", "musl", "MIT", "https://musl.libc.org"],
  ["linux-gnu", "glibc", "LGPL-2.1-or-later", "https://www.gnu.org/software/libc"],
];

const { values } = parseArgs({
  options: { target: { type: "string" }, site: { type: "string" }, profile: { type: "string" } },
});
const { site = "dist/site", profile = "release" } = values;
if (values.site && !existsSync(`${site}/index.html`)) fail(`There is no site in ${site}.`);
if (!output("rustc --version")) await run("npm run --silent setup");
const target = values.target ?? output("rustc --print host-tuple") ?? "";
const targetFlag = values.target ? `--target=${target}` : "";
const cargoFlags = `--quiet --locked --features=site --profile=${profile} ${targetFlag}`;
// Parts of the site's build use one core, so the library compiles beside it.
await Promise.all([values.site ?? run("npm run build"), run(`cargo build --lib ${cargoFlags}`)]);

for (const folder of [EMBEDDED, "build/release"]) rmSync(folder, { recursive: true, force: true });
cpSync(site, EMBEDDED, { recursive: true });
const runtimes = RUNTIMES.filter(([part = ""]) => target.includes(part)).map(
  ([, name = "", license = "", homepage]) => ({ name, license, homepage }),
);
const notices = formatNotices([...runtimes, ...linkedCrates("--features=site", target)]);
appendFileSync(`${EMBEDDED}/NOTICES.txt`, SEPARATOR + notices);

// A static binary needs nothing installed. macOS does not support static linking.
const linking = target.includes("apple") ? "" : "-Ctarget-feature=+crt-static";
const compile = `cargo rustc --bin=knight ${cargoFlags} --message-format=json-render-diagnostics`;
const messages = output(`${compile} -- -Cstrip=symbols ${linking}`, { stdio: [0, "pipe", 2] });
const built = messages?.split("\n").flatMap((line) => JSON.parse(line).executable ?? []);
const program = built?.at(-1) ?? fail(`Failed: ${compile}`);

const name = basename(program);
cpSync(program, `build/release/${name}`);
cpSync(`${EMBEDDED}/NOTICES.txt`, "build/release/NOTICES.txt");
console.log(
  `build/release/${name}: ${(statSync(`build/release/${name}`).size / 1e6).toFixed(1)} MB`,
);
