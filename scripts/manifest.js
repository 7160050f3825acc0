// The custom-elements manifest, which editors read. The analyser makes it from the element's JSDoc.

import { readFileSync, writeFileSync } from "node:fs";
// @ts-expect-error: the analyser's declarations cover its plugins alone
import { create, ts } from "@custom-elements-manifest/analyzer";

/** @returns {void} */
export function writeManifest() {
  const code = readFileSync("www/element/knight-search.ts", "utf8");
  // The analyser sees this one file, so it lists nothing inherited, and under its published name.
  const source = ts.createSourceFile(
    "dist/element.js",
    code,
    ts.ScriptTarget.Latest,
    true,
    ts.ScriptKind.TS,
  );
  const manifest = create({ modules: [source], plugins: [publicSurface()] });
  const text = JSON.stringify(manifest, null, 2);
  writeFileSync("dist/custom-elements.json", `${text}\n`);
}

/**
 * The analyser leaves out what is marked internal. This leaves out the rest that is no promise.
 * @returns {import("@custom-elements-manifest/analyzer").Plugin}
 */
function publicSurface() {
  return {
    name: "public-surface",
    moduleLinkPhase({ moduleDoc }) {
      for (const element of moduleDoc.declarations ?? []) {
        if (element.kind !== "class" || !("tagName" in element)) continue;
        element.superclass = { name: "HTMLElement", package: "global:" };
        element.members = element.members?.filter(({ privacy }) => privacy !== "private");
        // A field's initialiser is code, and no default that a page could use.
        for (const member of element.members ?? []) {
          if (member.kind === "field") delete member.default;
        }
        // The published module also holds index.ts, which defines the tag.
        moduleDoc.exports?.push({
          kind: "custom-element-definition",
          name: String(element.tagName),
          declaration: { name: element.name, module: moduleDoc.path },
        });
      }
    },
  };
}
