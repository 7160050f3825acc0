// The custom-elements manifest, which editors read. It is made from the tables in
// docs/embedding.md, and tests/node/manifest.spec.js holds it against the element.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./run.js";

/** @returns {void} */
export function writeManifest() {
  const page = readFileSync(join(root, "docs", "embedding.md"), "utf8");
  const [name, module] = ["KnightSearch", "dist/element.js"];
  const element = {
    kind: "class",
    name,
    tagName: "knight-search",
    customElement: true,
    description: "A game of Shadows of the Knight, to watch or to take part in.",
    attributes: rows(page, "Attribute").map(([name, fallback, description]) => ({
      name: plain(name),
      description,
      ...(fallback && { default: plain(fallback) }),
    })),
    members: [
      ...rows(page, "Property").map((row) => ({ kind: "field", ...typed(row) })),
      ...rows(page, "Method").map((row) => ({ kind: "method", ...described(row) })),
    ],
    events: rows(page, "Event").map(([name, detail, description]) =>
      typed([name, `CustomEvent<${detail}>`, description]),
    ),
    cssParts: rows(page, "Part").map(described),
    cssProperties: rows(page, "Custom property").map(described),
  };
  const declaration = { name, module };
  const exports = [
    { kind: "js", name, declaration },
    { kind: "custom-element-definition", name: element.tagName, declaration },
  ];
  const modules = [{ kind: "javascript-module", path: module, declarations: [element], exports }];
  const manifest = JSON.stringify({ schemaVersion: "1.0.0", modules }, null, 2);
  writeFileSync(join(root, "dist", "custom-elements.json"), `${manifest}\n`);
}

/** @typedef {(string | undefined)[]} Row */

/**
 * The rows of every table whose first column has this heading.
 * @param {string} page
 * @param {string} heading
 * @returns {Row[]}
 */
function rows(page, heading) {
  const tables = page
    .split(/\r?\n\r?\n/)
    .filter((block) => block.split("|")[1]?.trim() === heading);
  if (tables.length === 0) fail(`docs/embedding.md has no table headed "${heading}".`);
  const lines = tables.flatMap((table) => table.trim().split("\n").slice(2));
  return lines.map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

/**
 * @param {Row} row
 * @returns {{ name: string, description?: string }}
 */
function described([name, description]) {
  return { name: plain(name).replace("()", ""), description };
}

/**
 * @param {Row} row
 * @returns {{ name: string, description?: string, type: { text: string } }}
 */
function typed([name, type, description]) {
  return { ...described([name, description]), type: { text: plain(type) } };
}

/**
 * @param {string} [cell]
 * @returns {string}
 */
function plain(cell = "") {
  return cell.replaceAll("`", "");
}
