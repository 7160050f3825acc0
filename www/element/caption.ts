import { html, nothing, type TemplateResult } from "lit";
import type { Scene } from "./board/scene";
import { type Preview, viewOf } from "./engine/core";
import { type Message, message, type Text } from "./i18n/translator";
import { asksJump } from "./store/exercise";
import { type GameState, lastStep, shownStep, showsUnfoundBomb } from "./store/game";
import { marksOf } from "./store/marks";
import { takesMove, wrongAnswerOf } from "./store/moves";

interface Aside {
  text: Text;
  tone?: "won" | "lost" | "aim";
}

/**
 * What happened at the current step, and under it what matters most now. An author's own caption
 * replaces both, except where the second answers the reader.
 */
export function caption(state: GameState, { preview, translator }: Scene): TemplateResult {
  const { t, say } = translator;
  const { mode, turns, isHelped } = viewOf(state.game);
  const step = shownStep(state);
  const { tone = "", text } = aside(state, preview);
  const remark = html`<span class="aside ${tone}">${say(text)}</span>`;
  const isWatched = mode === "watch" && !asksJump(state);
  const count = turns - step;
  const turnsLeft = html`<span class="turns"><b>${translator.number(count)}</b> ${t("turns-left", { count })}
    ${isHelped ? html`<small>${t("with-help")}</small>` : nothing}</span>`;
  return html`<span class="said">
      <slot name="step-${step}"><span>${say(state.game.sentence(step))}</span> ${isWatched ? remark : nothing}</slot>
      ${isWatched ? nothing : remark}
      <span class="unseen">${say(marksOf(state).sentence ?? [])}</span>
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
    return { tone: "lost", text: [...viewOf(game).ending, message("hide-check")] };
  }
  if (grade) return { tone: grade.isRight ? "won" : "lost", text: grade.sentence };
  if (!aim?.to) return asksJump(state) ? { text: message("exercise-question") } : gameAside(state);
  const aiming = preview?.sentence ?? message("aiming-at", { window: aim.to });
  const tapAgain = asksJump(state) ? message("tap-again-to-check") : message("tap-again");
  return { tone: "aim", text: aim.isTapped ? [tapAgain, aiming] : aiming };
}

function gameAside(state: GameState): Aside {
  const { mode, ending, outcome, bombKind, hasNumbers, beat, steps } = viewOf(state.game);
  const step = shownStep(state);
  const isLast = step === lastStep(state);
  if (isLast && ending.length > 0 && (outcome || !state.isLive)) {
    return { text: ending, ...(outcome && { tone: outcome === "won" ? "won" : "lost" }) };
  }
  if (!isLast && mode !== "watch") {
    return { text: takesMove(state, mode) ? message("prompt-replaces-later") : [] };
  }
  const hint = mode === "hide" && step > 1 && steps[step - 1]?.hint;
  if (hint) return { text: message("hide-previous", { answer: message("hint", { hint }) }) };
  const text: Message[] = [];
  if (mode !== "watch")
    text.push(mode === "play" ? message("prompt-play") : message("prompt-hide"));
  if (step > 0) return { text };
  if (beat?.isHelped === false) text.push(message("prompt-score-to-beat", { jumps: beat.jumps }));
  else if (bombKind === "evasive" && !hasNumbers) text.push(message("prompt-evasive"));
  return { text };
}
