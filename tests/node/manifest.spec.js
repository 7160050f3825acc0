// The manifest is made from the element's JSDoc. These hold it against the code and the docs.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const read = (path) => readFileSync(path, "utf8");
const distinct = (names) => [...new Set(names)].sort();
const modules = () => JSON.parse(read("dist/custom-elements.json")).modules;
const element = () => modules()[0].declarations[0];

/** The sorted names in one of the manifest's lists. No list is empty, so no match of nothing passes. */
function listed(list, kind) {
  const entries = element()[list].filter((entry) => !kind || entry.kind === kind);
  expect(entries).not.toEqual([]);
  return entries.map(({ name }) => name).sort();
}

/** What a pattern's group matches in the element's code. Comments are left out, JSDoc above all. */
function inCode(pattern) {
  const paths = readdirSync("www/element", { recursive: true }).map(
    (name) => `www/element/${name}`,
  );
  const source = paths.filter((path) => /\.(ts|css)$/.test(path)).map(read);
  const code = source.join("\n").replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/gm, "");
  return [...code.matchAll(pattern)].map(([, found]) => found);
}

/** The names in the first column of each of a page's tables that has this heading there. */
function inTables(page, heading) {
  const tables = read(page).match(/(^\|.*\r?\n)+/gm);
  return tables
    .filter((table) => table.split("|")[1].trim() === heading)
    .flatMap((table) => table.trim().split("\n").slice(2))
    .map((row) => row.split("|")[1].replace(/[`()\s]/g, ""));
}

test("it describes the published module, and nothing that the element is built on", () => {
  const declaration = { name: "KnightSearch", module: "dist/element.js" };
  expect(modules()).toMatchObject([
    {
      path: "dist/element.js",
      declarations: [{ name: "KnightSearch", tagName: "knight-search", customElement: true }],
      exports: [
        { kind: "js", name: "KnightSearch", declaration },
        { kind: "custom-element-definition", name: "knight-search", declaration },
      ],
    },
  ]);
  expect(read("dist/custom-elements.json")).not.toMatch(/GameElement|LitElement|www\/|this\.#/);
});

test("everything in it has a description", () => {
  const lists = ["attributes", "members", "events", "cssParts", "cssProperties"];
  const entries = [element(), ...lists.flatMap((list) => element()[list])];
  expect(entries.filter(({ description }) => !description)).toEqual([]);
});

test("it lists the attributes that the element observes", async () => {
  const { KnightSearch } = await import("../../dist/element.js");
  expect(listed("attributes")).toEqual(distinct(KnightSearch.observedAttributes));
});

test("the JSX types have each of them", () => {
  const named = read("types/jsx.d.ts").match(/(?<=\| ")[a-z-]+/g);
  expect(distinct([...named, "jumps"])).toEqual(listed("attributes"));
});

test("it lists the members that the declarations show", () => {
  const declared = read("dist/types/element/index.d.ts").match(/interface KnightSearch.*?^}/ms)[0];
  // Each line of the interface that is no comment, whatever modifiers stand before the name.
  const members = [...declared.matchAll(/^ {4}(?:\w+ )*([\w$]+)/gm)].map(([, name]) => name);
  expect(listed("members")).toEqual(distinct(members));
});

test("it lists the events that the element emits, with their types", () => {
  expect(listed("events")).toEqual(distinct(inCode(/\bemit\([^,()]+,\s*"([^"]+)"/g)));
  const typed = element().events.map(({ name, type }) => `"${name}": ${type.text}`);
  expect(typed.sort()).toEqual(distinct(inCode(/("[^"\s]+": CustomEvent\b.*);/g)));
});

test("it lists the parts that the templates name", () => {
  // A part that is computed shows up here as its code, and so fails.
  const values = inCode(/\bpart=("[^"]*"|\S+)/g);
  const parts = values.flatMap((value) => value.replaceAll('"', "").split(" "));
  expect(listed("cssParts")).toEqual(distinct(parts));
});

test("it lists the custom properties that the styles and the palette read", () => {
  const [palette] = inCode(/const NIGHT = \{([^}]+)\}/g);
  const colours = palette.match(/\w+(?=:)/g).map((name) => `--knight-${name}`);
  expect(listed("cssProperties")).toEqual(distinct([...inCode(/(--knight-[\w-]+)/g), ...colours]));
});

test("the docs have a row for each attribute", () => {
  expect(distinct(inTables("docs/embedding.md", "Attribute"))).toEqual(listed("attributes"));
});

for (const [heading, list, kind] of [
  ["Property", "members", "field"],
  ["Method", "members", "method"],
  ["Event", "events"],
  ["Part", "cssParts"],
  ["Custom property", "cssProperties"],
]) {
  test(`the docs have a row for each ${heading.toLowerCase()}`, () => {
    expect(inTables("docs/embedding.md", heading).sort()).toEqual(listed(list, kind));
  });
}
