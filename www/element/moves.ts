// The controls with which the visitor takes part.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { iconButton, inputValue, singleClick } from "../controls/buttons";
import { viewOf } from "../engine/core";
import type { GameStore } from "../store/game";
import * as moves from "../store/moves";
import * as wording from "../wording/element";

type Answer = keyof typeof wording.answers;

const ARROWS = { L: "←", UL: "↖", U: "↑", UR: "↗", R: "→", DR: "↘", D: "↓", DL: "↙" };

export function playControls({ state, dispatch }: GameStore, offersAids: boolean): TemplateResult {
  const { aim, hasAids } = state;
  const isIdle = !moves.takesMove(state, "play");
  const button = (label: string, action: typeof moves.finish, kind = ""): TemplateResult =>
    html`<button type="button" part="button" class=${kind} aria-disabled=${isIdle}
      @click=${singleClick(() => isIdle || dispatch(action))}>${label}</button>`;
  const aids = html`<label><input type="checkbox" .checked=${live(hasAids)}
      @change=${() => dispatch(moves.setAids, !hasAids)}>${wording.aids.name}</label>
    ${hasAids ? html`<span>${button(wording.aids.suggest, moves.suggest)}${button(wording.aids.finish, moves.finish)}</span>` : nothing}`;

  return html`<div part="moves" class="moves">
    <input aria-label=${wording.target} autocomplete="off" maxlength="40" enterkeyhint="go"
      placeholder=${aim?.to ? `${aim.to.x},${aim.to.y}` : "x,y"} .value=${live(aim?.text ?? "")}
      ?readonly=${isIdle} @input=${(event: Event) => dispatch(moves.typeAim, inputValue(event))}
      @keydown=${({ key }: KeyboardEvent) => key === "Enter" && !isIdle && dispatch(moves.jumpToAim)}>
    ${button(wording.jump, moves.jumpToAim, "main")}
    ${iconButton("undo", () => dispatch(moves.undo), !moves.canUndo(state))}
    ${offersAids ? aids : nothing}
  </div>`;
}

export function hideControls({ state, dispatch }: GameStore): TemplateResult {
  const isDirectional = viewOf(state.words).variant === "directional";
  const answers = isDirectional ? Object.keys(ARROWS) : ["WARMER", "SAME", "COLDER"];
  const faces = { ...wording.answers, ...ARROWS };
  const button = (answer: Answer): TemplateResult =>
    html`<button type="button" part="button" class=${answer.toLowerCase()}
      aria-label=${wording.answers[answer]} aria-disabled=${!moves.takesMove(state, "hide")}
      @click=${singleClick(() => dispatch(moves.answer, answer))}>${faces[answer]}</button>`;
  return html`<div part="moves" class="moves" role="group" aria-label=${wording.yourAnswer}>
    <span>${(answers as Answer[]).map(button)}</span> ${button("FOUND")}
    ${iconButton("undo", () => dispatch(moves.undo), !moves.canUndo(state), wording.takeBackAnswer)}
  </div>`;
}
