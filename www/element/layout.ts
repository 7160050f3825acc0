// What is in the element's shadow tree.

import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Board } from "../board/board";
import type { Framing, Scene } from "../board/scene";
import { lastStep, setFraming } from "../store/game";
import * as wording from "../wording/element";
import { caption } from "./caption";
import { iconButton, namedIcon } from "./controls";
import type { InputTarget } from "./input";
import { hideControls, playControls } from "./moves";
import { transport } from "./transport";

export interface LayoutProps {
  board: Board;
  /** Missing until the game has been worked out, and when there is none. */
  scene: Scene | undefined;
  problems: readonly string[];
  link: string;
  /** Whether a screen reader should say each turn. */
  isLive: boolean;
}

export function layout(target: InputTarget, props: LayoutProps): TemplateResult {
  const { store, options, pointed } = target;
  const { board, scene, problems, link, isLive } = props;
  const { controls } = options;
  const mode = scene?.game.mode ?? store.state.words.mode;
  const look = (framing: Framing | undefined): void => store.dispatch(setFraming, framing);
  const zoomButtons = [
    iconButton("closer", () => look(board.move(2))),
    iconButton("further", () => look(board.move(0.5))),
    iconButton(store.state.framing ? "follow" : "whole", () => look(board.toggledFraming())),
  ];
  const playgroundLink = html`<a part="link" class="icon" href=${link} target="_blank" rel="noopener"
    aria-label=${wording.buttons.open} title=${wording.buttons.open}>${namedIcon("open")}</a>`;
  const moves = (): TemplateResult => {
    if (!scene) return html`<div class="moves"></div>`;
    return mode === "hide" ? hideControls(store) : playControls(store, options.aids);
  };

  return html`
    <div part="board" class="board">
      ${board.canvas}
      ${pointed ? html`<span class="pointed" aria-hidden="true">${pointed.x},${pointed.y}</span>` : nothing}
      <div class="tools" ${ref((overlay) => Object.assign(board, { overlay }))}>
        ${controls.has("zoom") ? zoomButtons : nothing} ${options.playground && scene ? playgroundLink : nothing}
      </div>
      ${problems.length ? html`<div part="error" class="problems" role="alert">${problems.map((text) => html`<p>${text}</p>`)}</div>` : nothing}
    </div>
    <p part="caption" class=${controls.has("caption") ? `caption ${mode}` : "unseen"} aria-live=${isLive ? "polite" : "off"}>
      ${scene && caption(store.state, scene.preview)}
    </p>
    ${controls.has("moves") && (mode === "play" || mode === "hide") ? moves() : nothing}
    ${controls.has("transport") ? transport(store, scene?.step ?? 0, scene ? lastStep(store.state) : 0, controls.has("speed")) : nothing}
  `;
}
