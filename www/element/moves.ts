// The controls with which the visitor takes part.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { iconButton, inputValue, singleClick } from "./controls/buttons";
import { type Answer, viewOf } from "./engine/core";
import { chooseAim, suggest, takesAim, typeAim } from "./store/aim";
import { showAnswer, tryAgain } from "./store/exercise";
import { type GameState, type GameStore, showsUnfoundBomb } from "./store/game";
import * as moves from "./store/moves";
import { arrows } from "./wording/board";
import * as wording from "./wording/element";

export function playControls(store: GameStore): TemplateResult {
  const { hasAids, isUnaided, game } = store.state;
  const isIdle = !moves.takesMove(store.state, "play");
  const help = html`<span>${button(store, wording.aids.suggest, suggest, isIdle)}
    ${button(store, wording.aids.finish, moves.finish, isIdle)}</span>`;
  const aids = html`<label><input type="checkbox" .checked=${live(hasAids)}
    @change=${() => store.dispatch(moves.setAids, !hasAids)}>${wording.aids.name}</label> ${hasAids ? help : nothing}`;
  return html`${aimField(store, wording.target)} ${button(store, wording.jump, chooseAim, isIdle, "main")}
    ${takeBack(store)} ${isUnaided ? nothing : aids}
    <small class="cost">${wording.inTerms(viewOf(game), wording.costOfHelp(viewOf(game), moves.offersUndo(store.state), moves.offersAids(store.state)))}</small>`;
}

export function exerciseControls(store: GameStore): TemplateResult {
  const isGraded = !!store.state.grade;
  return html`${aimField(store, wording.target)}
    ${button(store, wording.exercise.check, chooseAim, isGraded, "main")}
    <span>${button(store, wording.exercise.again, tryAgain, !isGraded)}
      ${button(store, wording.exercise.show, showAnswer, false)}</span>`;
}

export function hideControls(store: GameStore, board: HTMLElement): TemplateResult {
  const { state, dispatch } = store;
  const { answers } = viewOf(state.game);
  // The focused button is about to go, so the keyboard needs another place.
  const keepFocus = (): void => board.focus({ preventScroll: true });
  const say = (name: string): void => {
    dispatch(moves.answer, name);
    if (showsUnfoundBomb(store.state)) keepFocus();
  };
  const answer = ({ name, label }: Answer): TemplateResult =>
    html`<button type="button" part="button" class=${name.toLowerCase()} aria-label=${label}
      aria-disabled=${!moves.takesMove(state, "hide")}
      @click=${singleClick(() => say(name))}>${(answers.length > 4 && arrows[name]) || label}</button>`;
  const { step } = moves.wrongAnswerOf(state);
  const field = aimField(store, wording.yourWindow);
  const goOn = button(
    store,
    wording.goOnFrom(step),
    moves.correctAnswer,
    step === undefined,
    "main",
    keepFocus,
  );
  // At the end the check takes the place of the answers, so that the board keeps its size.
  const controls = showsUnfoundBomb(state)
    ? html`<span><label>${wording.inTerms(viewOf(state.game), wording.yourWindow)} ${field}</label></span> ${goOn}`
    : html`<span role="group" aria-label=${wording.yourAnswer}>${answers.slice(0, -1).map(answer)}</span>
      ${answers.slice(-1).map(answer)}`;
  return html`${controls} ${takeBack(store, wording.takeBackAnswer)}
    ${state.contradiction ? html`<span class="contradiction">${field} ${goOn}</span>` : nothing}`;
}

function aimField({ state, dispatch }: GameStore, label: string): TemplateResult {
  const { width, height } = viewOf(state.game);
  const isLine = width === 1 || height === 1;
  const press = (event: KeyboardEvent): void => {
    // The host page cannot see that a field has the focus, and would take letters for its shortcuts.
    event.stopPropagation();
    if (event.key === "Enter") dispatch(chooseAim);
  };
  return html`<input aria-label=${wording.inTerms(viewOf(state.game), label)} autocomplete="off" maxlength="40" enterkeyhint="go"
    inputmode=${isLine ? "numeric" : "text"} placeholder=${wording.aimForm(isLine)}
    .value=${live(state.aim?.text ?? "")} ?readonly=${!takesAim(state)}
    @input=${(event: Event) => dispatch(typeAim, inputValue(event))}
    @keydown=${press}>`;
}

function takeBack({ state, dispatch }: GameStore, undoLabel?: string): TemplateResult {
  const hasUndo = moves.offersUndo(state);
  return html`${hasUndo ? iconButton("undo", () => dispatch(moves.undo), !moves.canUndo(state), undoLabel) : nothing}
    ${iconButton("restart", () => dispatch(moves.restart), !viewOf(state.game).canUndo)}`;
}

function button(
  { state, dispatch }: GameStore,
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
    @click=${singleClick(press)}>${wording.inTerms(viewOf(state.game), label)}</button>`;
}
