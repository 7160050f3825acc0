// The iframe page: one element, whose game and options come from the address.

import { KnightSearch } from "../element/index";
import { OPTIONS } from "../element/options";

function show(): void {
  const element = new KnightSearch();
  // An editor may have escaped the address once too often.
  const address = `${location.search.slice(1)}&${location.hash.slice(1)}`.replaceAll("&amp;", "&");
  const given = new URLSearchParams(address);
  for (const option of OPTIONS) {
    const text = given.get(option);
    if (text !== null && !isSwitchedOff(option, text)) element.setAttribute(option, text);
  }
  // The way out leads to this site's own playground, whatever the address says.
  if (given.get("controls") === "none") element.removeAttribute("playground");
  else element.setAttribute("playground", "index.html");
  element.link = `#${address.replace(/^&|&$/g, "")}`;

  document.querySelector("knight-search")?.remove();
  document.querySelector("main")?.append(element);
}

/** An attribute is on by being there, but in an address people write `autoplay=0`. */
function isSwitchedOff(option: string, text: string): boolean {
  return option !== "speed" && option !== "range" && /^(0|false)$/i.test(text);
}

show();
addEventListener("hashchange", show);
