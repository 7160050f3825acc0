import type { LogReading } from "../analysis/engine";
import { shownVerdict } from "./bot";
import { shownReading } from "./log";
import type { PageState } from "./page";

/** What a bot's run or its log tells of a game, beyond its jumps. */
export type Account = Pick<
  LogReading,
  "diagnosis" | "turns" | "ending" | "hasAllTurns" | "firstTurn"
>;

/** The account of the game on the board, if there is one. */
export function accountOf(page: PageState): Account | undefined {
  const game = shownVerdict(page);
  if (!game) return shownReading(page);
  return { ...game, ending: game.isWon ? [] : game.message, hasAllTurns: true, firstTurn: 1 };
}
