// The controls with which the visitor takes part.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { HINT_ARROWS } from "./board/hint-labels";
import { iconButton, inputValue, singleClick } from "./controls/buttons";
import { viewOf } from "./engine/core";
import { message, type Text, type Translator } from "./i18n/translator";
import { chooseAim, suggest, takesAim, typeAim } from "./store/aim";
import { showAnswer, tryAgain } from "./store/exercise";
import { type GameState, type GameStore, showsUnfoundBomb } from "./store/game";
import * as moves from "./store/moves";

export function playControls(store: GameStore, { t, say }: Translator): TemplateResult {
  const { hasAids, isUnaided } = store.state;
  const isIdle = !moves.takesMove(store.state, "play");
  const help = html`<span>${button(store, t("button-suggest"), suggest, isIdle)}
    ${button(store, t("button-finish"), moves.finish, isIdle)}</span>`;
  const aids = html`<label><input type="checkbox" .checked=${live(hasAids)}
    @change=${() => store.dispatch(moves.setAids, !hasAids)}>${t("aids")}</label> ${hasAids ? help : nothing}`;
  return html`${aimField(store, t("target-label"), t)} ${button(store, t("button-jump"), chooseAim, isIdle, "main")}
    ${takeBack(store, t("button-undo"), t)} ${isUnaided ? nothing : aids}
    <small class="cost">${say(costOfHelp(store.state))}</small>`;
}

export function exerciseControls(store: GameStore, { t }: Translator): TemplateResult {
  const isGraded = !!store.state.grade;
  return html`${aimField(store, t("target-label"), t)}
    ${button(store, t("button-check"), chooseAim, isGraded, "main")}
    <span>${button(store, t("button-try-again"), tryAgain, !isGraded)}
      ${button(store, t("button-show-answer"), showAnswer, false)}</span>`;
}

export function hideControls(
  store: GameStore,
  { t }: Translator,
  board: HTMLElement,
): TemplateResult {
  const { state, dispatch } = store;
  const { answers } = viewOf(state.game);
  // The focused button is about to go, so the keyboard needs another place.
  const keepFocus = (): void => board.focus({ preventScroll: true });
  const give = (name: string): void => {
    dispatch(moves.answer, name);
    if (showsUnfoundBomb(store.state)) keepFocus();
  };
  const answer = (hint: string): TemplateResult =>
    html`<button type="button" part="button" class=${hint.toLowerCase()} aria-label=${t("hint", { hint })}
      aria-disabled=${!moves.takesMove(state, "hide")}
      @click=${singleClick(() => give(hint))}>${(answers.length > 4 && HINT_ARROWS[hint]) || t("hint", { hint })}</button>`;
  const { step } = moves.wrongAnswerOf(state);
  const field = aimField(store, t("your-window"), t);
  const goOn = button(
    store,
    step === undefined ? t("button-resume") : t("button-resume-from", { step }),
    moves.correctAnswer,
    step === undefined,
    "main",
    keepFocus,
  );
  // At the end the check takes the place of the answers, so that the board keeps its size.
  const controls = showsUnfoundBomb(state)
    ? html`<span><label>${t("your-window")} ${field}</label></span> ${goOn}`
    : html`<span role="group" aria-label=${t("your-answer")}>${answers.slice(0, -1).map(answer)}</span>
      ${answers.slice(-1).map(answer)}`;
  return html`${controls} ${takeBack(store, t("button-undo-answer"), t)}
    ${state.contradiction ? html`<span class="contradiction">${field} ${goOn}</span>` : nothing}`;
}

/** What would mark the game as helped, unless it is marked already. */
function costOfHelp(state: GameState): Text {
  const { isHelped, fromSharedLink, bombKind, isClassTest } = viewOf(state.game);
  if (isHelped) return message("help-already");
  if (fromSharedLink) return message("help-shared-link");
  const ways = [
    moves.offersUndo(state) && message("help-undo"),
    (bombKind === "fixed" || isClassTest) && message("help-restart"),
    moves.offersAids(state) && message("help-suggestion"),
  ].filter((way) => way !== false);
  return ways.length > 0 ? message("help-cost", { ways: { or: ways } }) : [];
}

function aimField(
  { state, dispatch }: GameStore,
  label: string,
  t: Translator["t"],
): TemplateResult {
  const { width, height } = viewOf(state.game);
  const isLine = width === 1 || height === 1;
  const press = (event: KeyboardEvent): void => {
    // The host page cannot see that a field has the focus, and would take letters for its shortcuts.
    event.stopPropagation();
    if (event.key === "Enter") dispatch(chooseAim);
  };
  return html`<input aria-label=${label} autocomplete="off" maxlength="40" enterkeyhint="go"
    inputmode=${isLine ? "numeric" : "text"} placeholder=${t("target-placeholder", { isLine })}
    .value=${live(state.aim?.text ?? "")} ?readonly=${!takesAim(state)}
    @input=${(event: Event) => dispatch(typeAim, inputValue(event))}
    @keydown=${press}>`;
}

function takeBack(
  { state, dispatch }: GameStore,
  undoLabel: string,
  t: Translator["t"],
): TemplateResult {
  const hasUndo = moves.offersUndo(state);
  return html`${hasUndo ? iconButton("undo", undoLabel, () => dispatch(moves.undo), !moves.canUndo(state)) : nothing}
    ${iconButton("restart", t("button-restart"), () => dispatch(moves.restart), !viewOf(state.game).canUndo)}`;
}

function button(
  { dispatch }: GameStore,
  label: string,
  action: (state: GameState) => GameState,
  isIdle: boolean,
  kind = "",
  after?: () => void,
): TemplateResult {
  const press = (): void => {
    if (isIdle) return;
    dispatch(action);
    after?.();
  };
  return html`<button type="button" part="button" class=${kind} aria-disabled=${isIdle}
    @click=${singleClick(press)}>${label}</button>`;
}
