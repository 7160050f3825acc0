import type { LogReading, Verdict } from "../analysis/engine";
import { shownVerdict } from "./bot";
import { shownReading } from "./log";
import type { PageState } from "./page";

/** What a bot's run or its log tells of a game, beyond its jumps. */
type Account = Partial<
  Pick<Verdict, "diagnosis" | "debug" | "notes" | "thoughts"> &
    Pick<LogReading, "ending" | "hasAllTurns" | "firstTurn">
>;

/** The account of the game on the board, if there is one. */
export function accountOf(page: PageState): Account | undefined {
  const verdict = shownVerdict(page);
  if (!verdict) return shownReading(page);
  return verdict.isWon ? verdict : { ...verdict, ending: verdict.message };
}
