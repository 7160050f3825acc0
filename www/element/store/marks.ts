// The windows that an author points out.

import type { Marks } from "../engine/core";
import { messageOf } from "../wording/engine";
import type { GameState } from "./game";

/** Text with a problem gives no marks. */
export function marksOf({ game, marks }: GameState): Partial<Marks> & { problem?: string } {
  try {
    return marks?.trim() ? game.marks(marks) : {};
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
