import { clamp } from "../../board/projection";
import { KnightSearch } from "../../element/knight-search";
import type { Reel } from "../../element/player";
import type { Words } from "../../engine/game";

/** Two boards on one step. The shorter game waits at its end. */
export class Pair implements Reel {
  readonly boards = [new KnightSearch(), new KnightSearch()] as const;
  readonly #shown: string[] = [];
  #step = 0;

  constructor(readonly changed: () => void) {
    // The style sheet hides the transport. A board without one would play by itself when tapped.
    for (const board of this.boards) board.setAttribute("controls", "zoom transport");
  }

  get step(): number {
    return this.#step;
  }

  get lastStep(): number {
    return Math.max(...this.boards.map(({ session }) => session?.lastStep ?? 0));
  }

  goTo(step: number): void {
    this.#step = clamp(step, 0, this.lastStep);
    for (const board of this.boards) board.step = this.#step;
    this.changed();
  }

  /** Goes back to the start if either game is another, and tells whether it was. */
  show(games: readonly [Words, Words]): boolean {
    let isNew = false;
    games.forEach((words, side) => {
      if (this.#shown[side] === JSON.stringify(words)) return;
      this.#shown[side] = JSON.stringify(words);
      this.boards[side]?.showWords(words);
      isNew = true;
    });
    if (isNew) this.goTo(0);
    return isNew;
  }

  /** Gives both boards an attribute. */
  set(name: string, text: string): void {
    for (const board of this.boards)
      if (board.getAttribute(name) !== text) board.setAttribute(name, text);
  }
}
