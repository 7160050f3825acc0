import { boxAround } from "./board/projection";
import { stepOf } from "./board/scene";
import { viewOf } from "./engine/core";
import { emit } from "./events";
import { message, type Translator } from "./i18n/translator";
import { type AttributeProblem, attributeProblem } from "./options";
import { hasJumpToAsk } from "./store/exercise";
import { type GameState, lastStep, shownStep } from "./store/game";
import { marksOf } from "./store/marks";

/** What is wrong with the game's parameters, and with the attributes that must fit the game. */
export function problemsOf(state: GameState): AttributeProblem[] {
  const all = [
    ...viewOf(state.game).problems,
    { param: "marks", message: marksOf(state).problem },
    {
      param: "ask",
      message: state.isExercise && !hasJumpToAsk(state) && message("error-nothing-to-ask"),
    },
  ];
  return all.flatMap(({ param, message }) => (message ? attributeProblem(param, message) : []));
}

/** Tells the page of each game, step, answer and problem, once. */
export class Announcer {
  #last: GameState | undefined;
  #problems: string[] = [];

  constructor(readonly target: Element & { translator: Translator }) {}

  /** Returns whether the game differs from the previous one. */
  announce(state: GameState): boolean {
    const last = this.#last;
    if (state === last) return false;
    this.#last = state;
    const isNew = !last || (state.game !== last.game && !onlyTookHelp(state, last));
    const step = shownStep(state);

    const { say } = this.target.translator.for(viewOf(state.game));
    const problems = problemsOf(state).map((problem) => ({
      ...problem,
      message: say(problem.message),
    }));
    for (const problem of problems) {
      if (isNew || !this.#problems.includes(problem.message))
        emit(this.target, "knight-error", problem);
    }
    this.#problems = problems.map(({ message }) => message);
    if (isNew || step !== shownStep(last)) this.#announceStep(state, step);
    if (state.grade && state.grade !== last?.grade && !state.grade.isShown) {
      const { to, isRight: correct, windows, bestWindows: best } = state.grade;
      const shown = !!state.answersShown?.includes(step);
      emit(this.target, "knight-answer", { step, jump: { ...to }, correct, windows, best, shown });
    }
    return isNew;
  }

  #announceStep(state: GameState, step: number): void {
    const view = viewOf(state.game);
    const { knight, hint, windows } = stepOf(view, step);
    const bounds = boxAround(state.game.outline(step));
    emit(this.target, "knight-step", { step, knight: { ...knight }, hint, windows, bounds });
    if (view.outcome && step === lastStep(state)) {
      emit(this.target, "knight-end", { outcome: view.outcome, step, helped: view.isHelped });
    }
  }
}

/** Taking help changes the game object, but nothing visible. */
function onlyTookHelp(state: GameState, last: GameState): boolean {
  const isFirstHelp = viewOf(state.game).isHelped && !viewOf(last.game).isHelped;
  return isFirstHelp && state.opened === last.opened && lastStep(state) === lastStep(last);
}
