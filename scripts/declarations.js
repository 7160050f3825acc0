// The package's TypeScript declarations, which show the public surface alone.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { fail, run } from "./shell.js";

const IMPORT = /(?<=from "|import "|import\(")[^"]+/g;
const FROM_WASM = /^(import|export) type \{(.+)\} from "#wasm\/core";\r?\n/gm;

/**
 * Writes to dist/types what the entry points reach once everything internal is left out.
 * @returns {Promise<void>}
 */
export async function writeDeclarations() {
  await run("tsc --project tsconfig.package.json");
  // A set's iteration takes in what is added on the way.
  const modules = new Set(["engine/index", "engine/referee", "index"]);
  for (const name of modules) {
    const emitted = readFileSync(`build/types/${name}.d.ts`, "utf8");
    const text = withWasmTypesInline(withoutBase(emitted)).replace(IMPORT, (path) => {
      if (!path.startsWith("."))
        fail(`A public type in www/element/${name}.ts comes from ${path}.`);
      modules.add(posix.join(name, "..", path));
      // Node's own resolution wants the extension.
      return `${path}.js`;
    });
    const file = `dist/types/${name}.d.ts`;
    mkdirSync(posix.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

/**
 * The wasm's own declarations are not published, so each alias from them is written out in full.
 * @type {(text: string) => string}
 */
function withWasmTypesInline(text) {
  /** A name may be both imported and exported. @type {Map<string, boolean>} */
  const isExported = new Map();
  for (const [, keyword, names = ""] of text.matchAll(FROM_WASM)) {
    for (const name of names.split(",").map((name) => name.trim())) {
      isExported.set(name, isExported.get(name) || keyword === "export");
    }
  }
  const aliases = [...isExported].map(
    ([name, exported]) => `${exported ? "export " : ""}${generatedAlias(name)}\n`,
  );
  return aliases.join("") + text.replace(FROM_WASM, "");
}

/**
 * @param {string} name
 * @returns {string} such as `type Mode = "watch" | "play";`
 */
function generatedAlias(name) {
  const generated = readFileSync("build/core/index.d.ts", "utf8");
  // Any other kind of type could name further ones, which would be missing from the package.
  const alias = new RegExp(`(?<=^export )type ${name} = "[^"]*"( \\| "[^"]*")*;`, "m");
  return (
    alias.exec(generated)?.[0] ??
    fail(`The public type ${name} is not a union of strings in build/core/index.d.ts.`)
  );
}

/** What the element is built on is no promise. @type {(text: string) => string} */
function withoutBase(text) {
  return text
    .replace(/^import .* from ".\/game-element";\r?\n/m, "")
    .replace("extends GameElement", "extends HTMLElement");
}
