import { html, nothing, type TemplateResult } from "lit";
import { type Preview, viewOf } from "./engine/core";
import { asksJump } from "./store/exercise";
import { type GameState, lastStep, shownStep, showsUnfoundBomb } from "./store/game";
import { marksOf } from "./store/marks";
import { takesMove, wrongAnswerOf } from "./store/moves";
import * as wording from "./wording/element";

interface Aside {
  text: string;
  tone?: "won" | "lost" | "aim";
}

/**
 * What happened at the step on show, and under it what matters most now. An author's own caption
 * replaces both, except where the second answers the reader.
 */
export function caption(state: GameState, preview: Preview | undefined): TemplateResult {
  const { mode, turns, isHelped } = viewOf(state.game);
  const step = shownStep(state);
  const { tone = "", text } = aside(state, preview);
  const remark = html`<span class="aside ${tone}">${wording.inTerms(viewOf(state.game), text)}</span>`;
  const isWatched = mode === "watch" && !asksJump(state);
  const turnsLeft = html`<span class="turns"><b>${turns - step}</b> ${wording.turnsLeft(turns - step)}
    ${isHelped ? html`<small>${wording.withHelp}</small>` : nothing}</span>`;
  return html`<span class="said">
      <slot name="step-${step}"><span>${state.game.sentence(step)}</span> ${isWatched ? remark : nothing}</slot>
      ${isWatched ? nothing : remark}
      <span class="unseen">${marksOf(state).sentence}</span>
    </span>
    ${mode !== "watch" && takesMove(state, mode) ? turnsLeft : nothing}`;
}

function aside(state: GameState, preview: Preview | undefined): Aside {
  const { refusal, contradiction, grade, aim, game } = state;
  if (refusal) return { tone: "lost", text: refusal };
  if (contradiction) return { tone: "lost", text: wrongAnswerOf(state).sentence ?? contradiction };
  if (showsUnfoundBomb(state)) {
    const { sentence, truth } = wrongAnswerOf(state);
    if (sentence) return { ...(truth && { tone: "lost" }), text: sentence };
    return { tone: "lost", text: `${viewOf(game).ending} ${wording.checkAnswers}` };
  }
  if (grade) return { tone: grade.isRight ? "won" : "lost", text: grade.sentence };
  if (!aim?.to) return asksJump(state) ? { text: wording.question } : gameAside(state);
  const window = game.writeWindow(aim.to.x, aim.to.y);
  const tapAgain = aim.isTapped ? wording.tapAgain(asksJump(state)) : "";
  return { tone: "aim", text: `${tapAgain} ${preview?.sentence ?? wording.aimingAt(window)}` };
}

function gameAside(state: GameState): Aside {
  const { mode, ending, outcome, bombKind, hasNumbers, beat } = viewOf(state.game);
  const step = shownStep(state);
  const isLast = step === lastStep(state);
  if (isLast && ending && (outcome || !state.isLive)) {
    return { text: ending, ...(outcome && { tone: outcome === "won" ? "won" : "lost" }) };
  }
  if (!isLast && mode !== "watch") {
    return { text: takesMove(state, mode) ? wording.replacesLater : "" };
  }
  if (mode === "hide" && step > 1) {
    return { text: wording.youSaid(state.game.sentence(step - 1)) };
  }
  const prompt = wording.prompts[mode];
  if (step > 0) return { text: prompt };
  if (beat?.isHelped === false) return { text: `${prompt} ${wording.scoreToBeat(beat.jumps)}` };
  return { text: bombKind === "evasive" && !hasNumbers ? `${prompt} ${wording.evasive}` : prompt };
}
