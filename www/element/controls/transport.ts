import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import {
  type GameStore,
  lastStep,
  seek,
  setPace,
  shownStep,
  stepBy,
  togglePlaying,
} from "../store/game";
import * as wording from "../wording/element";
import { iconButton, inputValue } from "./buttons";

const SPEEDS = [0.5, 1, 2, 4];

/** Play, pause, step, scrub and skip. Without a game it only holds its place. */
export function transport(store: GameStore | undefined, hasSpeed = true): TemplateResult {
  const { state, dispatch = () => {} } = store ?? {};
  const [step, last] = state ? [shownStep(state), lastStep(state)] : [0, 0];
  const speed = state?.pace.speed ?? 1;
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  const speedMenu = html`<select aria-label=${wording.transport.speed}
    @change=${(event: Event) => dispatch(setPace, { speed: Number(inputValue(event)) })}>
    ${speeds.map((each) => html`<option value=${each} .selected=${live(each === speed)}>${each}×</option>`)}
  </select>`;
  return html`<div part="transport" class="transport" role="group" aria-label=${wording.transport.name}>
    ${iconButton("start", () => dispatch(seek, 0), step === 0)}
    ${iconButton("back", () => dispatch(stepBy, -1), step === 0)}
    ${iconButton(state?.isPlaying ? "pause" : "play", () => dispatch(togglePlaying), last === 0)}
    ${iconButton("forward", () => dispatch(stepBy, 1), step === last)}
    ${iconButton("end", () => dispatch(seek, last), step === last)}
    <input type="range" part="scrubber" aria-label=${wording.transport.step} min="0" max=${last}
      aria-valuetext=${wording.stepOfAll(step, last)} .value=${live(String(step))}
      @input=${(event: Event) => dispatch(seek, Number(inputValue(event)))}>
    <span class="count" aria-hidden="true">${step}/${last}</span>
    ${hasSpeed ? speedMenu : nothing}
  </div>`;
}
