// `npm run format`: rustfmt and Biome, writing their fixes.

import { run } from "./lib/run.js";
import { rustfmtArguments } from "./lib/rustfmt.js";

run("cargo", rustfmtArguments());
run("biome", ["check", "--write"]);
