import { html, type TemplateResult } from "lit";
import { gameOf, type Preview, viewOf } from "../engine/core";
import { type GameState, lastStep, shownStep } from "../store/game";
import { takesMove } from "../store/moves";
import * as wording from "../wording/element";

/** What happened at the step on show, and under it what matters most now. */
export function caption(game: GameState, preview: Preview | undefined): TemplateResult {
  const { tone = "", text } = aside(game, preview);
  const sentence = gameOf(game.words).sentence(shownStep(game));
  return html`<span>${sentence}</span> <span class="aside ${tone}">${text}</span>`;
}

function aside(game: GameState, preview: Preview | undefined): { tone?: string; text: string } {
  const { mode, ending, outcome, bombKind } = viewOf(game.words);
  const step = shownStep(game);
  const isLast = step === lastStep(game);
  if (game.refusal) return { tone: "lost", text: game.refusal };
  if (game.aim?.to) return { text: preview?.sentence ?? wording.aimingAt(game.aim.to) };
  if (isLast && ending)
    return { tone: outcome === "won" ? "won" : outcome ? "lost" : "", text: ending };
  if (!isLast && mode !== "watch")
    return { text: takesMove(game, mode) ? wording.replacesLater : "" };
  if (step === 0 && bombKind === "evasive")
    return { text: `${wording.prompts[mode]} ${wording.evasive}` };
  if (mode === "hide" && step > 1)
    return { text: wording.youSaid(gameOf(game.words).sentence(step - 1)) };
  return { text: wording.prompts[mode] };
}
