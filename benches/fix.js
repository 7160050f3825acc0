// How many seeded slips `knight fix` repairs, how fast, and whether any fix is false.
//
//     node benches/fix.js [--set held-out|tuned] [--each N] [--slips 1,2] [--only PATTERN] [--seed N]
//
// `--budget` goes to `knight fix`, and `--sample` to the hunt that verifies its fixes.
// It reads CPU time from /proc, and so needs Linux.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { parseArgs } from "node:util";
import { addSlip, picker } from "./fix-slips.js";
import { median, rounded } from "./statistics.js";

const { values: flags } = parseArgs({
  options: {
    knight: { type: "string", default: "target/release/knight" },
    set: { type: "string", default: "held-out" },
    each: { type: "string", default: "2" },
    slips: { type: "string", default: "1,2" },
    only: { type: "string", default: "" },
    seed: { type: "string", default: "1" },
    budget: { type: "string", default: "60" },
    sample: { type: "string" },
  },
});

const CLOCK_TICKS_PER_SECOND = 100;

const folder = mkdtempSync(join(tmpdir(), "fix-bench-"));
const pick = picker(Number(flags.seed));

function cpuOfEndedChildren() {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ");
  return (Number(fields[13]) + Number(fields[14])) / CLOCK_TICKS_PER_SECOND;
}

function knight(args, name, source) {
  const file = join(folder, name);
  writeFileSync(file, source);
  const variant = `--variant=${source.includes("WARMER") ? "warmer-colder" : "directional"}`;
  const options = { encoding: "utf8", maxBuffer: 1e8 };
  return spawnSync(flags.knight, [...args, "--json", variant, file], options);
}

/** A slip counts only if the bot still compiles, and now loses a visible test. */
function seedSlips(name, correct, count) {
  for (;;) {
    let source = correct;
    const kinds = [];
    while (kinds.length < count) {
      const slip = addSlip(source, pick);
      kinds.push(slip.kind);
      source = slip.source;
    }
    const lines = correct.split("\n");
    const changed = source.split("\n").filter((line, index) => line !== lines[index]);
    if (changed.length === count && knight(["judge"], name, source).status === 1)
      return { source, kinds, changed };
  }
}

/** A fix that does not restore the correct bot must win Submit and the whole hunt, excused losses aside. */
function isTrueFix(name, fixed, correct) {
  if (fixed === correct) return true;
  if (knight(["judge", "--submit"], name, fixed).status !== 0) return false;
  const sample = flags.sample ? [`--sample=${flags.sample}`] : [];
  return JSON.parse(knight(["judge", "--hunt", ...sample], name, fixed).stdout).diagnosis === null;
}

function measure(name, correct, slips) {
  const { source, kinds, changed } = seedSlips(name, correct, slips);
  const [cpuBefore, start] = [cpuOfEndedChildren(), performance.now()];
  const fix = JSON.parse(knight(["fix", `--budget=${flags.budget}`], name, source).stdout);
  const [cpu, wall] = [cpuOfEndedChildren() - cpuBefore, (performance.now() - start) / 1000];
  const isFalse = fix.source !== null && !isTrueFix(name, fix.source, correct);
  const isRestored = fix.source === correct;
  const result = isFalse ? "FALSE" : isRestored ? "restored" : fix.outcome;
  console.log(`${name}: ${result}, ${fix.tried} tried, ${rounded(wall)} s, ${rounded(cpu)} CPU s`);
  for (const line of changed) console.log(`    ${kinds.join(" + ")}: ${line.trim()}`);
  for (const { after } of isRestored ? [] : fix.edits) console.log(`    fix: ${after.trim()}`);
  return {
    slips,
    language: extname(name),
    isFixed: fix.source !== null,
    isRestored,
    isFalse,
    wall,
    cpu,
  };
}

const bots = `benches/fix-bots/${flags.set}`;
const results = [];
for (const slips of flags.slips.split(",").map(Number)) {
  for (const name of readdirSync(bots).filter((each) => each.match(flags.only))) {
    const correct = readFileSync(join(bots, name), "utf8");
    for (let done = 0; done < Number(flags.each); done++)
      results.push(measure(name, correct, slips));
  }
}
rmSync(folder, { recursive: true });

const groups = new Set(results.map(({ slips, language }) => `${slips} ${language}`));
console.table(
  [...groups].sort().map((group) => {
    const cases = results.filter(({ slips, language }) => `${slips} ${language}` === group);
    const count = (key) => cases.filter((each) => each[key]).length;
    return {
      "slips, language": group,
      cases: cases.length,
      fixed: count("isFixed"),
      restored: count("isRestored"),
      false: count("isFalse"),
      "median s": rounded(median(cases.map(({ wall }) => wall))),
      "median CPU s": rounded(median(cases.map(({ cpu }) => cpu))),
    };
  }),
);
