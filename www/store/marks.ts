// The windows that an author points out. They can change without starting another game.

import { gameOf, type Marks } from "../engine/core";
import { messageOf } from "../wording/engine";
import type { GameState } from "./game";

export function setMarks(game: GameState, marks: string | undefined): GameState {
  return { ...game, marks };
}

/** Text with a problem gives no marks. */
export function marksOf({ words, marks }: GameState): Partial<Marks> & { problem?: string } {
  try {
    return marks?.trim() ? gameOf(words).marks(marks) : {};
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
