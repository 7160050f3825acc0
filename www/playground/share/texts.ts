// The links and snippets that the page gives. The core writes their words.

import { gameOf, type Purpose, viewOf, type Words, writeLink } from "../../engine/core";
import { shownStep } from "../../store/game";
import { title } from "../../wording/playground";
import { texts } from "../../wording/share";
import { layersWord, viewWords } from "../state/link";
import { type PageState, tabOf } from "../state/page";

export interface SharedText {
  name: string;
  note: string;
  text: string;
}

/** `playground` is this page's address, without a fragment. */
export function sharedTexts(page: PageState, playground: string): SharedText[] {
  const { game } = tabOf(page);
  const { mode, outcome } = viewOf(game.words);
  const isSecret = mode === "play" && !outcome;
  const isCompare = page.tab === "compare";
  const words = (purpose: Purpose): Words => gameOf(game.words).words(purpose, shownStep(game));
  const link = (purpose: Purpose, view = ""): string =>
    `#${writeLink(words(purpose))}${view}${layersWord(page)}`;
  const beside = (file: string): string => new URL(file, playground).href;
  const layers = layersWord(page).split("=")[1];
  const element = tag("knight-search", { ...words("replay"), layers, playground });
  const style = "width: 100%; border: 0; border-radius: 14px";
  return [
    isCompare
      ? { ...texts.compare, text: playground + link("resume", viewWords(page)) }
      : {
          ...texts[isSecret ? "unfinished" : "replay"],
          text: playground + link("replay", viewWords(page)),
        },
    { ...texts.challenge, text: playground + link("challenge") },
    {
      ...texts[isSecret ? "evasiveLevel" : "level"],
      text: playground + link("level", isCompare ? viewWords(page) : ""),
    },
    { ...texts.element, text: `${tag("script", { src: beside("knight-search.js") })}\n${element}` },
    {
      ...texts.iframe,
      text: tag("iframe", {
        src: beside("embed.html") + link("replay"),
        title,
        height: "520",
        style,
      }),
    },
  ];
}

/** The browser writes it, and so escapes whatever needs that. */
function tag(name: string, attributes: Partial<Record<string, string>>): string {
  // A template's document loads no script and defines no element.
  const element = document.createElement("template").content.ownerDocument.createElement(name);
  for (const [attribute, text] of Object.entries(attributes)) {
    if (text !== undefined) element.setAttribute(attribute, text);
  }
  return element.outerHTML;
}
