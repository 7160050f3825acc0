// Which language an element speaks: that of the nearest `lang`, with the author's own messages.

import { type FluentBundle, FluentResource } from "@fluent/bundle";
import { newBundle, Translator } from "./translator";
import "./messages";

export function translatorFor(element: Element, ownMessages: string | undefined): Translator {
  const tag = nearestLanguage(element);
  const custom = ownMessages ? customBundle(tag, ownMessages) : undefined;
  return new Translator(new Intl.Locale(tag).language, "building", custom);
}

/** Calls `listener` whenever a `lang` changes around the element, until `signal` aborts. */
export function watchLanguage(element: Element, listener: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(listener);
  for (const ancestor of ancestors(element))
    observer.observe(ancestor, { attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => observer.disconnect());
}

/** A valid language tag. People also write `fr_FR`. */
function nearestLanguage(element: Element): string {
  const tag = ancestors(element)
    .find((each) => each.hasAttribute("lang"))
    ?.getAttribute("lang");
  try {
    return new Intl.Locale(tag?.trim().replace("_", "-") ?? "en").baseName;
  } catch {
    return "en";
  }
}

/** The element and everything around it, across shadow roots. */
function ancestors(element: Element): Element[] {
  const { parentNode } = element;
  const parent = parentNode instanceof ShadowRoot ? parentNode.host : element.parentElement;
  return [element, ...(parent ? ancestors(parent) : [])];
}

function customBundle(tag: string, source: string): FluentBundle {
  const bundle = newBundle(tag);
  bundle.addResource(new FluentResource(dedent(source)), { allowOverrides: true });
  return bundle;
}

/** Fluent needs each message to start its line, but text inside HTML is usually indented. */
function dedent(source: string): string {
  const margins = source.match(/^[ \t]*(?=-?[a-z][\w-]* *=)/gim) ?? [];
  const margin = Math.min(...margins.map(({ length }) => length), 100);
  return source.replace(new RegExp(`^[ \\t]{0,${margin}}`, "gm"), "");
}
