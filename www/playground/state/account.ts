import type { DiagnosisView, Thoughts } from "../analysis/engine";
import { shownVerdict } from "./bot";
import { shownReading } from "./log";
import type { PageState } from "./page";

/** What the bot's run or its log tells of the game on the board, beyond its jumps. */
export interface Account {
  diagnosis: DiagnosisView | null;
  /** How it was lost, which a game that stops cannot show. */
  ending: string | null;
  /** By step. */
  thoughts: Thoughts[];
  debug: (string | undefined)[];
  /** Whether the review has all that it needs: the game from its start, and its turns. */
  hasAllTurns: boolean;
  firstTurn: number;
}

export function accountOf(page: PageState): Account | undefined {
  const verdict = shownVerdict(page);
  if (!verdict) return shownReading(page);
  const debug = [undefined, ...verdict.turns.map((turn) => turn.debug)];
  return {
    ...verdict,
    ending: verdict.isWon ? null : verdict.message,
    debug,
    hasAllTurns: true,
    firstTurn: 1,
  };
}
