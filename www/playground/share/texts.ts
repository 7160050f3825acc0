// The links and snippets that the page gives. The core writes their parameters.

import { type Params, type Purpose, viewOf, writeLink } from "../../element/engine/core";
import { hasJumpToAsk } from "../../element/store/exercise";
import { type GameState, shownStep } from "../../element/store/game";
import { stateOn } from "../state/compare";
import { pageLink, viewParams } from "../state/link";
import { type PageState, tabOf } from "../state/page";
import { resultLink } from "../state/play";
import { message } from "../wording/play";
import { title } from "../wording/playground";
import { texts } from "../wording/share";

export interface SharedText {
  name: string;
  note: string;
  text: string;
}

/** The game that a snippet or a picture shows. Of Compare's two, that is the first. */
export function sharedState(page: PageState): GameState {
  return page.tab === "compare" ? stateOn(page, "first") : tabOf(page);
}

/** The one that suits the moment comes first. `playground` is this page's address. */
export function sharedTexts(page: PageState, playground: string, isUnaided: boolean): SharedText[] {
  const state = sharedState(page);
  const view = viewOf(state.game);
  const isPlayed = view.mode === "play" && !view.isBorrowed;
  const isSecret = view.mode === "play" && !view.outcome;
  const link = (purpose: Purpose, more?: Params): string =>
    `${playground}#${writeLink({ ...tabOf(page).game.params(purpose), ...viewParams(page, purpose), ...more })}`;
  const beside = (file: string): string => new URL(file, playground).href;
  const { layers } = viewParams(page, "replay");
  const shown: Params = { ...state.game.params("replay", shownStep(state)), layers };
  const fragment = `#${writeLink(shown)}`;
  const script = tag("script", { src: beside("knight-search.js") });
  const element = tag("knight-search", { ...shown, playground });
  const exercise = tag("knight-search", { ...shown, ask: "" });
  const picture = `![${title}](${pictureName(state, "png")})`;
  const style = "width: 100%; border: 0; border-radius: 14px";
  const iframe = { src: beside("embed.html") + fragment, title, height: "520", style };

  const replay =
    page.tab === "compare"
      ? { ...texts.compare, text: `${playground}#${pageLink(page)}` }
      : { ...texts[isSecret ? "unfinished" : "replay"], text: playground + fragment };
  const challenge = {
    ...texts.challenge,
    text: link("challenge", { "no-aids": isUnaided ? "1" : undefined }),
  };
  const result = { ...texts.result, text: `${message(view)}\n${playground}#${resultLink(page)}` };
  return [
    ...(isPlayed && !isSecret ? [result] : []),
    ...(isPlayed ? [challenge, replay] : [replay, challenge]),
    { ...texts[isSecret ? "evasiveLevel" : "level"], text: link("level") },
    { ...texts.element, text: `${script}\n${element}` },
    ...(hasJumpToAsk(state) ? [{ ...texts.exercise, text: `${script}\n${exercise}` }] : []),
    { ...texts.iframe, text: tag("iframe", iframe) },
    { ...texts.markdown, text: `[${picture}](<${playground + fragment}>)` },
  ];
}

export function pictureName(state: GameState, kind: "png" | "gif"): string {
  const { width, height } = viewOf(state.game);
  const shown = kind === "png" ? `step-${shownStep(state)}` : "game";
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
