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
import { type Message, message, t } from "../../site/i18n";
import { resultText } from "../result-text";
import { stateOn } from "../state/compare";
import { pageLink, viewParams } from "../state/link";
import { type PageState, tabOf } from "../state/page";
import { resultLink } from "../state/play";

export interface SharedText {
  kind:
    | "result"
    | "replay"
    | "friend"
    | "test"
    | "level"
    | "element"
    | "exercise"
    | "iframe"
    | "markdown";
  note: Message;
  text: string;
}

/** What the visitor has chosen for the challenges that Share sets. */
export interface ChallengeOptions {
  /** Determines each challenge's id. */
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
  const title = t("title");
  const picture = `![${title}](${pictureName(state, "png")})`;
  const style = "width: 100%; border: 0; border-radius: 14px";
  // A frame cannot see the `lang` of the page around it.
  const frameLanguage = page.language === "en" ? "" : `&lang=${page.language}`;
  const iframe = {
    src: beside("embed.html") + fragment + frameLanguage,
    title,
    height: "520",
    style,
  };

  const replay: SharedText =
    page.tab === "compare"
      ? {
          kind: "replay",
          note: message("share-note-compare"),
          text: `${playground}#${pageLink(page)}`,
        }
      : {
          kind: "replay",
          note: isSecret ? message("share-note-unfinished") : message("share-note-replay"),
          text: playground + fragment,
        };
  const { game } = tabOf(page);
  const test = classTest(game, seed + 1, instructions);
  const challenges: SharedText[] = [
    { kind: "friend", note: message("share-note-friend"), text: link(friendChallenge(game, seed)) },
    {
      kind: "test",
      note: message("share-note-test", { jumps: Number(test.turns) }),
      text: link(test),
    },
  ];
  const result: SharedText = {
    kind: "result",
    note: message("share-note-result"),
    text: `${resultText(view)}\n${playground}#${resultLink(page)}`,
  };
  const level = link({ ...game.params("level"), ...viewParams(page, "level") });
  const lead = isPlayed ? (isSecret ? [] : [result]) : [replay];
  const more: (SharedText | false)[] = [
    isPlayed && replay,
    {
      kind: "level",
      note: isSecret ? message("share-note-evasive-level") : message("share-note-level"),
      text: level,
    },
    { kind: "element", note: message("share-note-element"), text: `${script}\n${element}` },
    hasJumpToAsk(state) && {
      kind: "exercise",
      note: message("share-note-exercise"),
      text: `${script}\n${exercise}`,
    },
    { kind: "iframe", note: message("share-note-iframe"), text: tag("iframe", iframe) },
    {
      kind: "markdown",
      note: message("share-note-markdown"),
      text: `[${picture}](<${playground + fragment}>)`,
    },
  ];
  return { main: [...lead, ...challenges], more: more.filter((text) => text !== false) };
}

/** What the page shows that the links do not carry. */
export function omissions(page: PageState): Message[] {
  const { tab, botSide } = page;
  const all = [
    tab === "compare" && !!botSide && message("share-omits-compared-bot"),
    tab === "compare" && message("share-omits-second"),
    tab === "bot" && message("share-omits-code"),
    tab === "log" && message("share-omits-log"),
    tab === "hide" && message("share-hide"),
    !!sharedState(page).framing && message("share-omits-zoom"),
  ];
  return all.filter((omission) => omission !== false);
}

export function pictureName(state: GameState, kind: "png" | "gif"): string {
  const { width, height } = viewOf(state.game);
  const shown = kind === "png" ? `step-${shownStep(state)}` : "game";
  return `knight-${width}x${height}-${shown}.${kind}`;
}

/** Serializes an element through the DOM, which escapes the attributes. */
function tag(name: string, attributes: Partial<Record<string, string>>): string {
  // A template's document loads no script and defines no element.
  const element = document.createElement("template").content.ownerDocument.createElement(name);
  for (const [attribute, text] of Object.entries(attributes)) {
    if (text !== undefined) element.setAttribute(attribute, text);
  }
  return element.outerHTML;
}
