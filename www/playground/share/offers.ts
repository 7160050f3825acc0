// The links and snippets that one game gives. The core writes their words.

import type { Session } from "../../element/session";
import type { Words } from "../../engine/game";

/** A text to copy. */
export interface Offer {
  name: string;
  note: string;
  text: string;
}

export interface Offers {
  links: Offer[];
  snippets: Offer[];
}

/** `playground` is this page's address, without a fragment. */
export function offersFor(session: Session, playground: string): Offers {
  const { mode, outcome } = session.view;
  // Watching a game shows its bomb, so one that is still being played is passed on to be played.
  const isSecret = mode === "play" && outcome === null;
  const game = isSecret ? "resume" : "replay";
  const beside = (file: string): string => new URL(file, playground).href;
  return {
    links: [
      {
        name: "Replay link",
        note: isSecret
          ? "Your jumps so far, with the bomb still hidden."
          : `These very jumps, opened at step ${session.step}.`,
        text: `${playground}#${session.link(game)}`,
      },
      {
        name: "Challenge link",
        note: "They make the jumps, with the bomb hidden.",
        text: `${playground}#${session.link("challenge")}`,
      },
      {
        name: "Level link",
        note: isSecret
          ? "A strategy plays it, which gives the bomb away."
          : "A strategy plays it from the start.",
        text: `${playground}#${session.link("level")}`,
      },
    ],
    snippets: [
      {
        name: "Element",
        note: "For a page that takes scripts.",
        text: elementSnippet(beside("knight-search.js"), session.words(game), playground),
      },
      {
        name: "Iframe",
        note: "For a site that allows none.",
        text: iframeSnippet(`${beside("embed.html")}#${session.link(game)}`),
      },
    ],
  };
}

function elementSnippet(script: string, words: Words, playground: string): string {
  return `${tag("script", { src: script })}\n${tag("knight-search", { ...words, playground })}`;
}

function iframeSnippet(src: string): string {
  const style = "width: 100%; border: 0; border-radius: 14px";
  return tag("iframe", { src, title: "Shadows of the Knight", height: "520", style });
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
