import type { Game } from "../../element/engine/core";
import type { GameReport, Report, RunKind, Variant } from "../analysis/engine";
import type { Bot } from "./code";
import type { Progress } from "./runner";

/** A result, with all that produced it. */
export interface Run extends Bot {
  /** Each run has another than the last. */
  readonly id: number;
  readonly kind: RunKind;
  /** A save began it. Its first row is then the level that was on the board, even before a hunt. */
  readonly isAfterSave?: boolean;
  /** The level that was on the board. */
  readonly level: Game;
  readonly rows: readonly Row[];
  readonly report?: Report;
  /** The hunt that this run plays one bomb of again. */
  readonly earlier?: Report;
  /** It is there for as long as the run goes on. */
  readonly progress?: Progress;
  /** The variant that the bot was found to play, where it was first given the other. */
  readonly foundVariant?: Variant;
  readonly isStopped?: boolean;
  readonly error?: string;
}

/** A single game of a run. It has no verdict until it has been played. */
export interface Row {
  readonly name: string | undefined;
  readonly level: Game;
  readonly verdict?: GameReport;
}
