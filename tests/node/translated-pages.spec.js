// The English pages' numbers are checked against the solver, so a translation must keep them all.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const FACTS = /<knight-search [^>]*>|<input [^>]*>|<section[^>]*>|<span data-\w+.*?<\/span>/gs;

/** A page's figures, controls, sections and checked numbers, without labels or separators. */
function factsOf(file) {
  const facts = readFileSync(file, "utf8").match(FACTS);
  return facts.map((fact) => fact.replace(/(?<=\d)[,\u202f](?=\d{3})|(?<=\d):[a-z]+/g, ""));
}

for (const page of ["tutorial", "episode-2", "lesson"]) {
  test(`the French ${page} has the figures and the numbers of the English one`, () => {
    expect(factsOf(`${page}.fr.html`)).toEqual(factsOf(`${page}.html`));
  });
}

test("the French episode-2 has the code and the links to bots of the English one", () => {
  const codeOf = (file) => readFileSync(file, "utf8").match(/<pre>.*?<\/pre>|example=[\w-]+/gs);
  expect(codeOf("episode-2.fr.html")).toEqual(codeOf("episode-2.html"));
});
