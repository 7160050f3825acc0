// The links and snippets that the page gives. The core writes their words.

import { gameOf, type Purpose, viewOf, type Words, writeLink } from "../../engine/core";
import { type GameState, shownStep } from "../../store/game";
import { message } from "../../wording/play";
import { title } from "../../wording/playground";
import { texts } from "../../wording/share";
import { layersWord, viewWords } from "../state/link";
import { type PageState, tabOf } from "../state/page";

export interface SharedText {
  name: string;
  note: string;
  text: string;
}

/** The one that suits the moment comes first. `playground` is this page's address. */
export function sharedTexts(page: PageState, playground: string): SharedText[] {
  const { game } = tabOf(page);
  const view = viewOf(game.words);
  const isPlayed = view.mode === "play";
  const isSecret = isPlayed && !view.outcome;
  const isCompare = page.tab === "compare";
  const words = (purpose: Purpose): Words => gameOf(game.words).words(purpose, shownStep(game));
  const fragment = (purpose: Purpose, view = ""): string =>
    `#${writeLink(words(purpose))}${view}${layersWord(page)}`;
  const link = (purpose: Purpose, view = ""): string => playground + fragment(purpose, view);
  const beside = (file: string): string => new URL(file, playground).href;
  const layers = layersWord(page).split("=")[1];
  const element = tag("knight-search", { ...words("replay"), layers, playground });
  const style = "width: 100%; border: 0; border-radius: 14px";
  const iframe = { src: beside("embed.html") + fragment("replay"), title, height: "520", style };

  const replay = isCompare
    ? { ...texts.compare, text: link("resume", viewWords(page)) }
    : { ...texts[isSecret ? "unfinished" : "replay"], text: link("replay", viewWords(page)) };
  const challenge = { ...texts.challenge, text: link("challenge") };
  const result = { ...texts.result, text: `${message(view)}\n${link("result")}` };
  return [
    ...(isPlayed && !isSecret ? [result] : []),
    ...(isPlayed ? [challenge, replay] : [replay, challenge]),
    {
      ...texts[isSecret ? "evasiveLevel" : "level"],
      text: link("level", isCompare ? viewWords(page) : ""),
    },
    { ...texts.element, text: `${tag("script", { src: beside("knight-search.js") })}\n${element}` },
    { ...texts.iframe, text: tag("iframe", iframe) },
    { ...texts.markdown, text: `[![${title}](${pictureName(game, "png")})](<${link("replay")}>)` },
  ];
}

export function pictureName(game: GameState, kind: "png" | "gif"): string {
  const { width, height } = viewOf(game.words);
  const shown = kind === "png" ? `step-${shownStep(game)}` : "game";
  return `knight-${width}x${height}-${shown}.${kind}`;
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
