import type { Game } from "../../element/engine/core";
import type { Message } from "../../site/i18n";
import type { GameReport, Report, RunKind, Variant } from "../analysis/engine";
import type { Bot } from "./code";
import type { Progress } from "./runner";

/** A result, with all that produced it. */
export interface Run extends Bot {
  /** Increases with each run. */
  readonly id: number;
  readonly kind: RunKind;
  /** Whether a save of the served bot started the run. The first row is then the board's level. */
  readonly isAfterSave?: boolean;
  /** The level that was on the board. */
  readonly level: Game;
  readonly rows: readonly Row[];
  readonly report?: Report;
  /** The hunt that this run plays one bomb of again. */
  readonly earlier?: Report;
  /** Present while the run is in progress. */
  readonly progress?: Progress;
  /** The variant that the bot was found to play, where it was first given the other. */
  readonly foundVariant?: Variant;
  readonly isStopped?: boolean;
  readonly error?: Message;
}

/** A single game of a run. It has no verdict until it has been played. */
export interface Row {
  /** An official level's name, or a message. */
  readonly name: string | Message | undefined;
  readonly level: Game;
  readonly verdict?: GameReport;
}
