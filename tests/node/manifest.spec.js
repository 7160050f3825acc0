// The manifest is made from docs/embedding.md, so these keep that page true as well.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const read = (path) => readFileSync(path, "utf8");

/** The sorted names in one of the manifest's lists. */
function listed(kind) {
  const [element] = JSON.parse(read("dist/custom-elements.json")).modules[0].declarations;
  return element[kind].map(({ name }) => name).sort();
}

function inSource(pattern) {
  const source = readdirSync("www/element").map((name) => read(`www/element/${name}`));
  return source.join("\n").match(pattern);
}

const distinct = (names) => [...new Set(names)].sort();

test("it lists the attributes that the element observes", async () => {
  const { KnightSearch } = await import("../../dist/element.js");
  expect(listed("attributes")).toEqual(distinct(KnightSearch.observedAttributes));
});

test("it lists the members that the declarations show", () => {
  const declared = read("dist/types/element/knight-search.d.ts");
  const members = declared.match(/(?<=^ {4}(readonly |get )?)(?!constructor)\w+(?=[(:])/gm);
  expect(listed("members")).toEqual(distinct(members));
});

test("it lists the events and parts that the element has", () => {
  expect(listed("events")).toEqual(distinct(inSource(/(?<=")knight-\w+(?=": CustomEvent)/g)));
  expect(listed("cssParts")).toEqual(distinct(inSource(/(?<=part=")\w+/g)));
});

test("it lists the custom properties that the styles and the palette read", () => {
  const colours = read("www/board/palette.ts").match(/(?<=^ {2})\w+(?=: "#)/gm);
  const names = [...inSource(/--knight-[a-z-]+/g), ...colours.map((name) => `--knight-${name}`)];
  expect(listed("cssProperties")).toEqual(distinct(names));
});
