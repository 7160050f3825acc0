// The package's TypeScript declarations, which show the public surface alone.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { fail, root, run } from "./run.js";

const IMPORT = /(?<=from "|import "|import\(")[^"]+/g;

/**
 * Writes to dist/types what the two entry points reach once everything internal is left out.
 * @returns {void}
 */
export function writeDeclarations() {
  run(join("node_modules", ".bin", "tsc"), ["--project", "tsconfig.package.json"]);
  // A set's iteration takes in what is added on the way.
  const modules = new Set(["engine/index", "element/index"]);
  for (const name of modules) {
    const emitted = readFileSync(join(root, "build", "types", `${name}.d.ts`), "utf8");
    const text = withoutLit(emitted).replace(IMPORT, (path) => {
      if (!path.startsWith(".")) fail(`A public type in www/${name}.ts comes from ${path}.`);
      modules.add(posix.join(name, "..", path));
      // Node's own resolution wants the extension.
      return `${path}.js`;
    });
    const file = join(root, "dist", "types", `${name}.d.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

/**
 * That the element is built on Lit is no promise.
 * @param {string} text
 * @returns {string}
 */
function withoutLit(text) {
  return text
    .replace(/^import .* from "lit";\r?\n/m, "")
    .replace("extends LitElement", "extends HTMLElement");
}
