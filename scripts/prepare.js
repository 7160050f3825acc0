// Builds the package when another project installs it from git or from a folder.

import { relative } from "node:path";
import { run } from "./shell.js";

// npm also runs this after each install in the checkout itself, where minutes of compiling would
// be a surprise, and for `npm pack`, where `prepack` has just built the package.
if (relative(process.env.npm_config_local_prefix ?? ".", ".") !== "") await run("npm run prepack");
