// The windows that an author points out.

import type { Marks } from "../engine/core";
import { errorMessage } from "../i18n/errors";
import type { Message } from "../i18n/translator";
import type { GameState } from "./game";

/** Text with a problem gives no marks. */
export function marksOf({ game, marks }: GameState): Partial<Marks> & { problem?: Message } {
  try {
    return marks?.trim() ? game.marks(marks) : {};
  } catch (error) {
    return { problem: errorMessage(error) };
  }
}
