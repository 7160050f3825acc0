import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Translator } from "../i18n/translator";
import {
  type GameStore,
  lastStep,
  seek,
  setPace,
  shownStep,
  stepBy,
  togglePlaying,
} from "../store/game";
import { iconButton, inputValue } from "./buttons";

const SPEEDS = [0.5, 1, 2, 4];

/** Play, pause, step, scrub and skip. Without a game it only holds its place. */
export function transport(
  store: GameStore | undefined,
  { t }: Translator,
  hasSpeed = true,
): TemplateResult {
  const { state, dispatch = () => {} } = store ?? {};
  const [step, last] = state ? [shownStep(state), lastStep(state)] : [0, 0];
  const speed = state?.pace.speed ?? 1;
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  const speedMenu = html`<select aria-label=${t("playback-speed")}
    @change=${(event: Event) => dispatch(setPace, { speed: Number(inputValue(event)) })}>
    ${speeds.map((each) => html`<option value=${each} .selected=${live(each === speed)}>${t("playback-speed-option", { speed: each })}</option>`)}
  </select>`;
  return html`<div part="transport" class="transport" role="group" aria-label=${t("playback")}>
    ${iconButton("start", t("button-start"), () => dispatch(seek, 0), step === 0)}
    ${iconButton("back", t("button-back"), () => dispatch(stepBy, -1), step === 0)}
    ${iconButton(state?.isPlaying ? "pause" : "play", state?.isPlaying ? t("button-pause") : t("button-play"), () => dispatch(togglePlaying), last === 0)}
    ${iconButton("forward", t("button-forward"), () => dispatch(stepBy, 1), step === last)}
    ${iconButton("end", t("button-end"), () => dispatch(seek, last), step === last)}
    <input type="range" part="scrubber" aria-label=${t("playback-step")} min="0" max=${last}
      aria-valuetext=${t("playback-position", { step, last })} .value=${live(String(step))}
      @input=${(event: Event) => dispatch(seek, Number(inputValue(event)))}>
    <span class="count" aria-hidden="true">${step}/${last}</span>
    ${hasSpeed ? speedMenu : nothing}
  </div>`;
}
