import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { iconButton } from "./icons";
import type { Player } from "./player";

const SPEEDS = [0.5, 1, 2, 4];

/** Play, pause, step, scrub and skip. The speed shows if there is a way to set it. */
export function transport(player: Player, setSpeed?: (speed: string) => void): TemplateResult {
  const { step = 0, lastStep = 0 } = player.reel() ?? {};
  const { speed } = player.pace();
  const seek = (to: number) => (): void => player.seek(to);
  const chosen = (event: Event): string => (event.target as HTMLInputElement).value;
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  return html`<div part="transport" class="transport" role="group" aria-label="Playback">
    ${iconButton("start", "Back to the start", seek(0), step === 0)}
    ${iconButton("back", "Step back", seek(step - 1), step === 0)}
    ${iconButton(player.isPlaying ? "pause" : "play", player.isPlaying ? "Pause" : "Play", () => player.toggle(), lastStep === 0)}
    ${iconButton("forward", "Step forward", seek(step + 1), step === lastStep)}
    ${iconButton("end", "Skip to the end", seek(lastStep), step === lastStep)}
    <input type="range" part="scrubber" aria-label="Step" aria-valuetext="${step} of ${lastStep}" min="0"
      max=${lastStep} .value=${live(String(step))} @input=${(event: Event) => player.seek(Number(chosen(event)))}>
    <span class="count" aria-hidden="true">${step}/${lastStep}</span>
    ${
      setSpeed
        ? html`<select aria-label="Speed" @change=${(event: Event) => setSpeed(chosen(event))}>
            ${speeds.map((each) => html`<option value=${each} .selected=${live(each === speed)}>${each}×</option>`)}
          </select>`
        : nothing
    }
  </div>`;
}
