// How often `knight judge` finds a bot's limits, and names its fault.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Nothing in the diagnosis was prompted by the held-out bots. Once something is, they join the others. */
const SETS = {
  "The bots that it was tuned on": ["tuned-1", "tuned-2", "tuned-3", "tuned-4", "tuned-5"],
  "Held-out bots": ["held-out"],
};

const [knight = "target/release/knight"] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "bots-"));

function diagnose({ file, code, cause, limits }) {
  writeFileSync(join(folder, file), code);
  const judge = (...flags) => {
    const all = ["judge", "--json", ...flags, join(folder, file)];
    return JSON.parse(spawnSync(knight, all, { encoding: "utf8", maxBuffer: 1e8 }).stdout);
  };
  // Some faults pass the visible tests.
  const tested = judge();
  const found = tested.lost > 0 ? tested : judge("--hunt", "--sample=20");
  const names = Object.values(found.limits).join();
  return {
    file,
    cause,
    named: found.cause,
    limits: limits ? names === limits.join() || names : null,
  };
}

const share = (all, test) => `${all.filter(test).length} of ${all.length}`;

function report(title, bots) {
  const rows = bots.map(diagnose);
  console.log(title);
  const faulty = rows.filter(({ cause }) => cause);
  console.table(
    rows.filter(({ cause, named, limits }) => cause !== named || typeof limits === "string"),
  );
  console.table({
    "right limits": share(
      rows.filter(({ limits }) => limits),
      ({ limits }) => limits === true,
    ),
    "right cause": share(faulty, ({ cause, named }) => named === cause),
    "wrong cause": share(faulty, ({ cause, named }) => named && named !== cause),
    "sound bots blamed": share(
      rows.filter(({ cause }) => !cause),
      ({ named }) => named,
    ),
  });
}

for (const [title, files] of Object.entries(SETS)) {
  const modules = await Promise.all(files.map((file) => import(`./faulty-bots/${file}.js`)));
  report(
    title,
    modules.flatMap(({ BOTS }) => BOTS),
  );
}
rmSync(folder, { recursive: true });
