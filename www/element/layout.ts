// What is in the element's shadow tree.

import { html, nothing, type TemplateResult } from "lit";
import { problemsOf } from "./announcer";
import type { Board } from "./board/board";
import type { Framing, Scene } from "./board/scene";
import { caption } from "./caption";
import { iconButton, namedIcon } from "./controls/buttons";
import { transport } from "./controls/transport";
import { type Point, writeLink } from "./engine/core";
import type { Message, Translator } from "./i18n/translator";
import { exerciseControls, hideControls, playControls } from "./moves";
import type { Options } from "./options";
import { asksJump } from "./store/exercise";
import { type GameState, type GameStore, setFraming, shownStep } from "./store/game";

interface Parts extends Element {
  readonly board: Board;
  readonly options: Options;
  readonly pointed: Point | undefined;
  readonly failure: Message | undefined;
  readonly translator: Translator;
}

export function linkTo(state: GameState, playground = ""): string {
  return `${playground}#${writeLink({ ...state.game.params("resume", shownStep(state)), ...(state.isUnaided && { "no-aids": "1" }) })}`;
}

/** Until there is a game, the attributes say which controls to hold a place for. */
export function layout(element: Parts, store?: GameStore, scene?: Scene): TemplateResult {
  const { options, pointed, board, failure } = element;
  const { controls } = options;
  const translator = scene?.translator ?? element.translator;
  const { t, say } = translator;
  const all = [...(store ? problemsOf(store.state) : []), ...options.problems];
  const problems = (failure ? [failure] : all.map(({ message }) => message)).map(say);
  // Several looping figures would talk over each other for ever.
  const isLive = !(options.loop && store?.state.isPlaying) || element.matches(":focus-within");
  const isAsking = store ? asksJump(store.state) : options.ask;
  // The playground would show the answer.
  const link =
    scene && store && !isAsking && options.playground && linkTo(store.state, options.playground);
  const mode = isAsking ? "ask" : (scene?.game.mode ?? element.getAttribute("mode"));
  const takesPart = mode === "play" || mode === "hide" || mode === "ask";
  // The bar is for looking back over a game, and would skip the question of an exercise.
  const hasTransport = !takesPart || (mode !== "ask" && !!scene?.game.outcome);
  const look = (framing: Framing | undefined): void => store?.dispatch(setFraming, framing);
  const toggleFraming = (): void => look(board.toggledFraming());
  const zoomButtons = [
    iconButton("closer", t("button-zoom-in"), () => look(board.move(2))),
    iconButton("further", t("button-zoom-out"), () => look(board.move(0.5))),
    scene?.framing
      ? iconButton("follow", t("button-follow"), toggleFraming)
      : iconButton("whole", t("button-whole"), toggleFraming),
  ];
  const playgroundLink = html`<a part="link" class="icon" href=${link} target="_blank" rel="noopener"
    aria-label=${t("button-open")} title=${t("button-open")}>${namedIcon("open")}</a>`;
  const moves = (store: GameStore): TemplateResult => {
    if (mode === "ask") return exerciseControls(store, translator);
    return mode === "hide"
      ? hideControls(store, translator, board.canvas)
      : playControls(store, translator);
  };

  return html`<div class="frame"><div class="parts ${takesPart ? mode : "watch"}">
    <div part="board" class="board">
      ${board.canvas}
      ${scene && pointed ? html`<span class="pointed" aria-hidden="true">${store?.state.game.writeWindow(pointed.x, pointed.y)}</span>` : nothing}
      <div class="tools">
        ${controls.has("zoom") ? zoomButtons : nothing} ${link ? playgroundLink : nothing}
      </div>
      ${problems.length ? html`<div part="error" class="problems" role="alert">${problems.map((text) => html`<p>${text}</p>`)}</div>` : nothing}
    </div>
    <p part="caption" class=${controls.has("caption") ? "caption" : "unseen"} aria-live=${isLive ? "polite" : "off"}>
      ${scene && store && caption(store.state, scene)}
    </p>
    ${controls.has("moves") && takesPart ? html`<div part="moves" class="moves">${scene && store && moves(store)}</div>` : nothing}
    ${controls.has("transport") && hasTransport ? transport(scene && store, translator, controls.has("speed")) : nothing}
  </div></div>`;
}
