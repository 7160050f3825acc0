import { html, nothing, type TemplateResult } from "lit";
import { gameOf, type Preview, viewOf } from "../engine/core";
import { asksJump } from "../store/exercise";
import { type GameState, lastStep, shownStep } from "../store/game";
import { marksOf } from "../store/marks";
import { slipOf, takesMove } from "../store/moves";
import * as wording from "../wording/element";

interface Aside {
  text: string;
  tone?: "won" | "lost" | "aim";
}

/**
 * What happened at the step on show, and under it what matters most now. An author's own caption
 * replaces both, except where the second answers the reader.
 */
export function caption(game: GameState, preview: Preview | undefined): TemplateResult {
  const { mode, turns } = viewOf(game.words);
  const step = shownStep(game);
  const { tone = "", text } = aside(game, preview);
  const remark = html`<span class="aside ${tone}">${text}</span>`;
  const isWatched = mode === "watch" && !asksJump(game);
  const turnsLeft = html`<span class="turns"><b>${turns - step}</b> ${wording.turnsLeft(turns - step)}</span>`;
  return html`<span class="said">
      <slot name="step-${step}"><span>${gameOf(game.words).sentence(step)}</span> ${isWatched ? remark : nothing}</slot>
      ${isWatched ? nothing : remark}
      <span class="unseen">${marksOf(game).sentence}</span>
    </span>
    ${mode !== "watch" && takesMove(game, mode) ? turnsLeft : nothing}`;
}

function aside(game: GameState, preview: Preview | undefined): Aside {
  const { refusal, doubt, grade, aim, words } = game;
  if (refusal) return { tone: "lost", text: refusal };
  if (doubt) return { tone: "lost", text: slipOf(game).sentence ?? doubt };
  if (grade) return { tone: grade.isRight ? "won" : "lost", text: grade.sentence };
  if (!aim?.to) return asksJump(game) ? { text: wording.question } : gameAside(game);
  const window = gameOf(words).writeWindow(aim.to.x, aim.to.y);
  const tapAgain = aim.isTapped ? wording.tapAgain(asksJump(game)) : "";
  return { tone: "aim", text: `${tapAgain} ${preview?.sentence ?? wording.aimingAt(window)}` };
}

function gameAside(game: GameState): Aside {
  const { mode, ending, outcome, bombKind, hasNumbers, beat } = viewOf(game.words);
  const step = shownStep(game);
  const isLast = step === lastStep(game);
  if (isLast && ending) {
    return { text: ending, ...(outcome && { tone: outcome === "won" ? "won" : "lost" }) };
  }
  if (!isLast && mode !== "watch") {
    return { text: takesMove(game, mode) ? wording.replacesLater : "" };
  }
  if (mode === "hide" && step > 1) {
    return { text: wording.youSaid(gameOf(game.words).sentence(step - 1)) };
  }
  const prompt = wording.prompt(mode, hasNumbers);
  if (step > 0) return { text: prompt };
  if (beat?.isHelped === false) return { text: `${prompt} ${wording.scoreToBeat(beat.jumps)}` };
  return { text: bombKind === "evasive" && !hasNumbers ? `${prompt} ${wording.evasive}` : prompt };
}
