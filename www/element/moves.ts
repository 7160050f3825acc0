// The controls with which the visitor takes part.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Board } from "../board/board";
import { explain, type Point, readWindow } from "../engine/game";
import { iconButton } from "./icons";
import type { Player } from "./player";
import type { Session } from "./session";

const ANSWERS = {
  directional: [
    ["L", "←", "Left"],
    ["UL", "↖", "Up and left"],
    ["U", "↑", "Up"],
    ["UR", "↗", "Up and right"],
    ["R", "→", "Right"],
    ["DR", "↘", "Down and right"],
    ["D", "↓", "Down"],
    ["DL", "↙", "Down and left"],
  ],
  "warmer-colder": [
    ["WARMER", "Warmer", "Warmer"],
    ["SAME", "Same", "Same"],
    ["COLDER", "Colder", "Colder"],
  ],
} as const;

export interface Aids {
  areOn: boolean;
  toggle(): void;
}

export function playControls(
  session: Session,
  player: Player,
  board: Board,
  aids: Aids,
): TemplateResult {
  const { cursor, canJump } = session;
  const aim = (window: Point | undefined): void => {
    if (window) board.reveal(window);
    session.aim(window);
  };
  const typing = ({ target }: Event): void => {
    try {
      aim(readWindow((target as HTMLInputElement).value));
    } catch {
      // Half a window is no mistake until it is sent.
      aim(undefined);
    }
  };
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const text = String(new FormData(form).get("to"));
    try {
      session.jump(!text && cursor ? cursor : readWindow(text));
      form.reset();
    } catch (error) {
      session.aim(undefined, text ? explain(error) : "Type a window such as 17,29, or pick one.");
    }
  };
  const suggest = (): void => {
    session.suggest();
    aim(session.cursor);
  };
  const finish = (): void => {
    session.finish();
    player.play();
  };
  const aid = (label: string, act: () => void): TemplateResult =>
    html`<button type="button" part="button" aria-disabled=${!canJump} @click=${() => canJump && act()}>${label}</button>`;

  return html`<form part="moves" class="moves" @submit=${send}>
    <input name="to" aria-label="Window to jump to" autocomplete="off" maxlength="40"
      placeholder=${cursor ? `${cursor.x},${cursor.y}` : "x,y"} @input=${typing}>
    <button part="button" class="main" aria-disabled=${!canJump}>Jump</button>
    ${undoButton(session, "Undo")}
    <label><input type="checkbox" .checked=${live(aids.areOn)} @change=${aids.toggle}>Aids</label>
    ${aids.areOn ? html`<span class="aids">${aid("Show me a good jump", suggest)}${aid("Finish for me", finish)}</span>` : nothing}
  </form>`;
}

export function hideControls(session: Session): TemplateResult {
  const isOver = session.view.outcome !== null;
  const button = ([answer, face, label]: readonly [string, string, string]): TemplateResult =>
    html`<button type="button" part="button" class=${answer.toLowerCase()} aria-label=${label} aria-disabled=${isOver}
      @click=${() => isOver || session.answer(answer)}>${face}</button>`;
  return html`<div part="moves" class="moves" role="group" aria-label="Your answer">
    <span class="answers">${ANSWERS[session.view.variant].map(button)}</span>
    ${button(["FOUND", "Found it", "Found it"])} ${undoButton(session, "Take back the last answer")}
  </div>`;
}

function undoButton(session: Session, label: string): TemplateResult {
  return iconButton("undo", label, () => session.undo(), !session.view.canUndo);
}
