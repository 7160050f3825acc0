// `npm run release`: build/release/knight, the command as one file with the playground inside.
//
//   --target TRIPLE   The system to build for. The default is this one
//   --site DIR        A site that is built already
//   --profile NAME    Cargo's profile. The default is `release`

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { fail, output, root, run } from "./lib/run.js";

const FEATURES = "site";
const NOTICES = "NOTICES.txt";

/** The folder that src/cli/serve/site.rs embeds. */
const EMBEDDED = join(root, "build", "release-site");
const RELEASE = join(root, "build", "release");

const { values } = parseArgs({
  options: { target: { type: "string" }, site: { type: "string" }, profile: { type: "string" } },
});
if (!values.site) run("node", ["scripts/build.js"]);
// It needs packages that the build may have installed only just now.
const { commandNotices } = await import("./lib/notices.js");

const target =
  values.target ??
  output("rustc", ["--print", "host-tuple"]) ??
  fail("Failed: rustc --print host-tuple");
const site = readFolder(resolve(root, values.site ?? "dist/site"));
if (!site.has("index.html")) fail(`There is no site in ${values.site}.`);
const notices = `${site.get(NOTICES)}\n${commandNotices(FEATURES, target)}`;
writeFolder(EMBEDDED, site.set(NOTICES, Buffer.from(notices)));

const name = target.includes("windows") ? "knight.exe" : "knight";
const built = compile(target, values.profile ?? "release");
rmSync(RELEASE, { recursive: true, force: true });
mkdirSync(RELEASE);
copyFileSync(join(built, name), join(RELEASE, name));
writeFileSync(join(RELEASE, NOTICES), notices);
console.log(`build/release/${name}: ${(statSync(join(RELEASE, name)).size / 1e6).toFixed(1)} MB`);

/**
 * @param {string} target
 * @param {string} profile
 * @returns {string} the folder that the command is in
 */
function compile(target, profile) {
  const what = ["--bin=knight", "--no-default-features", `--features=${FEATURES}`];
  // With its C library inside, it needs nothing installed. macOS allows no such thing.
  const linking = target.includes("apple") ? [] : ["-Ctarget-feature=+crt-static"];
  const how = ["--locked", `--target=${target}`, `--profile=${profile}`];
  run("cargo", ["rustc", ...what, ...how, "--", "-Cstrip=symbols", ...linking]);
  const metadata = output("cargo", ["metadata", "--format-version=1", "--no-deps"]);
  return join(
    JSON.parse(metadata ?? fail("Failed: cargo metadata")).target_directory,
    target,
    profile === "dev" ? "debug" : profile,
  );
}

/**
 * @param {string} folder
 * @returns {Map<string, Buffer>} each file, by its path in the folder
 */
function readFolder(folder) {
  const paths = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: "utf8" })
    : [];
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [path, readFileSync(join(folder, path))]));
}

/**
 * Cargo compiles again if any file is newer, so a folder that is right already is left alone.
 * @param {string} folder
 * @param {Map<string, Buffer>} files
 * @returns {void}
 */
function writeFolder(folder, files) {
  if (isDeepStrictEqual(readFolder(folder), files)) return;
  rmSync(folder, { recursive: true, force: true });
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}
