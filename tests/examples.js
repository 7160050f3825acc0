import { readFileSync } from "node:fs";

/** The fenced blocks of one language in a page of docs/, in order. */
export function examples(page, language) {
  const blocks = readFileSync(`docs/${page}`, "utf8").matchAll(/^```(\w+)\n(.*?)^```$/gms);
  return [...blocks].filter(([, fence]) => fence === language).map(([, , code]) => code);
}
