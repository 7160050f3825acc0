import { boxAround } from "../board/projection";
import { stepOf } from "../board/scene";
import { gameOf, viewOf } from "../engine/core";
import { hasJumpToAsk } from "../store/exercise";
import { type GameState, lastStep, shownStep } from "../store/game";
import { marksOf } from "../store/marks";
import { nothingToAsk } from "../wording/element";
import { emit, type KnightErrorDetail } from "./events";

/** What is wrong with the game's words, and with the attributes that must fit the game. */
export function problemsOf(game: GameState): KnightErrorDetail[] {
  const all = [
    ...viewOf(game.words).problems,
    { word: "marks", message: marksOf(game).problem },
    { word: "ask", message: game.isExercise && !hasJumpToAsk(game) && nothingToAsk },
  ];
  return all.flatMap(({ word, message }) =>
    message ? { attribute: word, message: `${word}: ${message}` } : [],
  );
}

/** Tells the page of each game, step, answer and problem, once. */
export class Announcer {
  #last: GameState | undefined;
  #problems: string[] = [];

  constructor(readonly target: Element) {}

  /** Returns whether the game is another than the last. */
  announce(game: GameState): boolean {
    const last = this.#last;
    if (game === last) return false;
    this.#last = game;
    const isNew = !last || (game.words !== last.words && !onlyTookHelp(game, last));
    const step = shownStep(game);

    const problems = problemsOf(game);
    for (const problem of problems) {
      if (isNew || !this.#problems.includes(problem.message))
        emit(this.target, "knight-error", problem);
    }
    this.#problems = problems.map(({ message }) => message);
    if (isNew || step !== shownStep(last)) this.#announceStep(game, step);
    if (game.grade && game.grade !== last?.grade && !game.grade.isShown) {
      const { to, isRight: correct, windows, bestWindows: best } = game.grade;
      emit(this.target, "knight-answer", { step, jump: { ...to }, correct, windows, best });
    }
    return isNew;
  }

  #announceStep(game: GameState, step: number): void {
    const view = viewOf(game.words);
    const { knight, hint, windows } = stepOf(view, step);
    const bounds = boxAround(gameOf(game.words).outline(step));
    emit(this.target, "knight-step", { step, knight: { ...knight }, hint, windows, bounds });
    if (view.outcome && step === lastStep(game)) {
      emit(this.target, "knight-end", { outcome: view.outcome, step, helped: view.isHelped });
    }
  }
}

/** Taking help changes the words, but nothing that is on show. */
function onlyTookHelp(game: GameState, last: GameState): boolean {
  const isFirstHelp = viewOf(game.words).isHelped && !viewOf(last.words).isHelped;
  return isFirstHelp && game.given === last.given && lastStep(game) === lastStep(last);
}
