// The iframe page: one element, whose game and options come from the address.

import { completeIframeLink, core, unescapeHtml } from "../element/engine/core";
import { KnightSearch } from "../element/index";
import { OPTIONS, stripZeroWidth } from "../element/options";

/** These attributes are on when present, but in an address people also write `autoplay=0`. */
const BOOLEAN_OPTIONS = new Set(["autoplay", "loop", "editable", "whole", "no-aids", "ask"]);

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
  const values = parseValues(address);
  document.documentElement.lang = values.get("lang") ?? "en";
  for (const option of OPTIONS) {
    const text = values.get(option);
    if (text !== undefined && !isSwitchedOff(option, text)) element.setAttribute(option, text);
  }
  // The link always leads to this site's playground, whatever the address says.
  if (stripZeroWidth(values.get("controls") ?? "") === "none")
    element.removeAttribute("playground");
  else element.setAttribute("playground", "index.html");
  element.link = completeIframeLink(`#${address.replace(/^&|&$/g, "")}`);
}

/** As in any link, the case of a key is ignored, and the last of two equal keys counts. */
function parseValues(address: string): Map<string, string> {
  // Form encoding writes a space as `+` and also encodes `:`. Beside a plain `:`, a `+` is a plus.
  const pairs = new URLSearchParams(
    address.replace(/marks=[^&]*:[^&]*/i, (marks) => marks.replaceAll("+", "%2B")),
  );
  return new Map([...pairs].map(([key, text]) => [stripZeroWidth(key).toLowerCase(), text]));
}

function isSwitchedOff(option: string, text: string): boolean {
  return BOOLEAN_OPTIONS.has(option) && /^(0|false)$/i.test(stripZeroWidth(text));
}

show();
addEventListener("hashchange", show);
