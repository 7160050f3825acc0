// The links and snippets that the page gives. The core writes their parameters.

import {
  classTest,
  friendChallenge,
  type Params,
  viewOf,
  writeLink,
} from "../../element/engine/core";
import { hasJumpToAsk } from "../../element/store/exercise";
import { type GameState, shownStep } from "../../element/store/game";
import { inTerms } from "../../element/wording/element";
import { stateOn } from "../state/compare";
import { pageLink, viewParams } from "../state/link";
import { type PageState, tabOf } from "../state/page";
import { resultLink } from "../state/play";
import { message } from "../wording/play";
import { title } from "../wording/playground";
import * as wording from "../wording/share";

export interface SharedText {
  name: string;
  /** The heading, if that is not the name. */
  title?: string;
  note: string;
  text: string;
}

/** What the visitor has chosen for the challenges that Share sets. */
export interface ChallengeOptions {
  /** Gives each of them its id. */
  seed: number;
  instructions: string;
}

/** The game that a snippet or a picture shows. Of Compare's two, that is the first. */
export function sharedState(page: PageState): GameState {
  return page.tab === "compare" ? stateOn(page, "first") : tabOf(page);
}

/** The texts that suit the moment, and the rest. `playground` is this page's address. */
export function sharedTexts(
  page: PageState,
  playground: string,
  { seed, instructions }: ChallengeOptions,
): { main: SharedText[]; more: SharedText[] } {
  const state = sharedState(page);
  const view = viewOf(state.game);
  const isPlayed = view.mode === "play" && !view.fromSharedLink;
  const isSecret = view.mode === "play" && !view.outcome;
  const link = (params: Params): string => `${playground}#${writeLink(params)}`;
  const beside = (file: string): string => new URL(file, playground).href;
  const { layers } = viewParams(page, "replay");
  const noAids = state.isUnaided ? "1" : undefined;
  const shown = { ...state.game.params("replay", shownStep(state)), layers, "no-aids": noAids };
  // On an element, `id` would be HTML's own.
  const attributes = { ...shown, id: undefined };
  const fragment = `#${writeLink(shown)}`;
  const script = tag("script", { src: beside("knight-search.js") });
  const element = tag("knight-search", { ...attributes, playground });
  const exercise = tag("knight-search", { ...attributes, ask: "" });
  const picture = `![${title}](${pictureName(state, "png")})`;
  const style = "width: 100%; border: 0; border-radius: 14px";
  const iframe = { src: beside("embed.html") + fragment, title, height: "520", style };

  const replay =
    page.tab === "compare"
      ? { ...wording.texts.compare, text: `${playground}#${pageLink(page)}` }
      : { ...wording.texts[isSecret ? "unfinished" : "replay"], text: playground + fragment };
  const { game } = tabOf(page);
  const test = classTest(game, seed + 1, instructions);
  const challenges = [
    {
      ...wording.friend,
      note: inTerms(view, wording.friend.note),
      text: link(friendChallenge(game, seed)),
    },
    {
      ...wording.classTest,
      note: inTerms(view, wording.classTest.note(Number(test.turns))),
      text: link(test),
    },
  ];
  const result = {
    ...wording.texts.result,
    text: `${message(view)}\n${playground}#${resultLink(page)}`,
  };
  const level = link({ ...game.params("level"), ...viewParams(page, "level") });
  const lead = isPlayed ? (isSecret ? [] : [result]) : [replay];
  const more = [
    ...(isPlayed ? [replay] : []),
    { ...wording.texts[isSecret ? "evasiveLevel" : "level"], text: level },
    { ...wording.texts.element, text: `${script}\n${element}` },
    ...(hasJumpToAsk(state) ? [{ ...wording.texts.exercise, text: `${script}\n${exercise}` }] : []),
    { ...wording.texts.iframe, text: tag("iframe", iframe) },
    { ...wording.texts.markdown, text: `[${picture}](<${playground + fragment}>)` },
  ];
  return { main: [...lead, ...challenges], more };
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
