// The iframe page: one element, whose game and options come from the address.

import { core, unescapeHtml } from "../element/engine/core";
import { KnightSearch } from "../element/index";
import { OPTIONS } from "../element/options";

function show(): void {
  const element = new KnightSearch();
  document.querySelector("knight-search, .unloaded")?.remove();
  document.querySelector("main")?.append(element);
  // If the wasm cannot run, the element says so.
  core.load().then(
    () => readAddress(element),
    () => {},
  );
}

function readAddress(element: KnightSearch): void {
  // An editor may have escaped the address once too often.
  const address = unescapeHtml(`${location.search.slice(1)}&${location.hash.slice(1)}`);
  // A form that writes `+` for a space has encoded the colon too. Beside a plain one, it is a plus.
  const given = new URLSearchParams(
    address.replace(/marks=[^&]*:[^&]*/, (marks) => marks.replaceAll("+", "%2B")),
  );
  for (const option of OPTIONS) {
    const text = given.get(option);
    if (text !== null && !isSwitchedOff(option, text)) element.setAttribute(option, text);
  }
  // The way out leads to this site's own playground, whatever the address says.
  if (given.get("controls") === "none") element.removeAttribute("playground");
  else element.setAttribute("playground", "index.html");
  element.link = `#${address.replace(/^&|&$/g, "")}`;
}

/** An attribute is on by being there, but in an address people write `autoplay=0`. */
function isSwitchedOff(option: string, text: string): boolean {
  return option !== "speed" && option !== "range" && /^(0|false)$/i.test(text);
}

show();
addEventListener("hashchange", show);
