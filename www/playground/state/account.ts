import type { LogReading, Verdict } from "../analysis/engine";
import { shownVerdict } from "./bot";
import { shownReading } from "./log";
import type { PageState } from "./page";

/** What the bot's run or its log tells of the game on the board, beyond its jumps. */
export function accountOf(page: PageState): Partial<Verdict & LogReading> | undefined {
  return shownVerdict(page) ?? shownReading(page);
}
