// What is in the element's shadow tree.

import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Framing, Scene } from "../board/scene";
import { iconButton, namedIcon } from "../controls/buttons";
import { transport } from "../controls/transport";
import { gameOf } from "../engine/core";
import { asksJump } from "../store/exercise";
import { type GameState, lastStep, setFraming, shownStep } from "../store/game";
import * as wording from "../wording/element";
import { problemsOf } from "./announcer";
import { caption } from "./caption";
import type { GameElement } from "./game-element";
import { exerciseControls, hideControls, playControls } from "./moves";

export function linkTo(game: GameState, playground = ""): string {
  return `${playground}#${gameOf(game.words).link(shownStep(game))}`;
}

/** The scene is missing until the game has been worked out, and when there is none. */
export function layout(element: GameElement, scene: Scene | undefined): TemplateResult {
  const { store, options, pointed, board, failure } = element;
  const { controls } = options;
  const { words, pace, isPlaying } = store.state;
  const all = [...(element.hasGame ? problemsOf(store.state) : []), ...options.problems];
  const problems = failure ? [failure] : all.map(({ message }) => message);
  // Several looping figures would talk over each other for ever.
  const isLive = !(pace.loop && isPlaying) || element.matches(":focus-within");
  const isAsking = scene ? asksJump(store.state) : store.state.isExercise;
  // The playground would show the answer.
  const link = scene && !isAsking && options.playground && linkTo(store.state, options.playground);
  const mode = isAsking ? "ask" : (scene?.game.mode ?? words.mode);
  const takesPart = mode === "play" || mode === "hide" || mode === "ask";
  // The bar is for looking back over a game, and would skip the question of an exercise.
  const hasTransport = !takesPart || (mode !== "ask" && !!scene?.game.outcome);
  const look = (framing: Framing | undefined): void => store.dispatch(setFraming, framing);
  const zoomButtons = [
    iconButton("closer", () => look(board.move(2))),
    iconButton("further", () => look(board.move(0.5))),
    iconButton(store.state.framing ? "follow" : "whole", () => look(board.toggledFraming())),
  ];
  const playgroundLink = html`<a part="link" class="icon" href=${link} target="_blank" rel="noopener"
    aria-label=${wording.buttons.open} title=${wording.buttons.open}>${namedIcon("open")}</a>`;
  const moves = (): TemplateResult => {
    if (mode === "ask") return exerciseControls(store);
    return mode === "hide" ? hideControls(store, board.canvas) : playControls(store, options.aids);
  };

  return html`<div class="frame"><div class="parts ${takesPart ? mode : "watch"}">
    <div part="board" class="board">
      ${board.canvas}
      ${scene && pointed ? html`<span class="pointed" aria-hidden="true">${gameOf(words).writeWindow(pointed.x, pointed.y)}</span>` : nothing}
      <div class="tools" ${ref((overlay) => Object.assign(board, { overlay }))}>
        ${controls.has("zoom") ? zoomButtons : nothing} ${link ? playgroundLink : nothing}
      </div>
      ${problems.length ? html`<div part="error" class="problems" role="alert">${problems.map((text) => html`<p>${text}</p>`)}</div>` : nothing}
    </div>
    <p part="caption" class=${controls.has("caption") ? "caption" : "unseen"} aria-live=${isLive ? "polite" : "off"}>
      ${scene && caption(store.state, scene.preview)}
    </p>
    ${controls.has("moves") && takesPart ? html`<div part="moves" class="moves">${scene && moves()}</div>` : nothing}
    ${controls.has("transport") && hasTransport ? transport(store, scene?.step ?? 0, scene ? lastStep(store.state) : 0, controls.has("speed")) : nothing}
  </div></div>`;
}
