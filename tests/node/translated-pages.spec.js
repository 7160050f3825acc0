// The English pages' numbers are checked against the solver, so a translation must keep them all.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const FACTS = /<knight-search [^>]*>|<input [^>]*>|<section[^>]*>|<span data-check.*?<\/span>/gs;

/** A page's figures, controls, sections and checked numbers, without labels or separators. */
function factsOf(file) {
  const facts = readFileSync(file, "utf8").match(FACTS);
  return facts.map((fact) => fact.replace(/(?<=\d)[,\u202f](?=\d{3})|(?<=\d):[a-z]+/g, ""));
}

for (const page of ["tutorial", "lesson"]) {
  test(`the French ${page} has the figures and the numbers of the English one`, () => {
    expect(factsOf(`${page}.fr.html`)).toEqual(factsOf(`${page}.html`));
  });
}
