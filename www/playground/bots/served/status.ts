import type { Variant } from "../../../element/engine/core";
/** The program that `knight serve` runs in place of the editor's code. */
export interface ServedBot {
  /** The file or the command. */
  readonly name: string;
  /** The file whose every save makes a new version. */
  readonly watched?: string | null;
  /** Whether it is a source file, and not a command. */
  readonly hasSource?: boolean;
  /** How many versions have compiled. The last of them is the one that plays. */
  readonly version: number;
  readonly isCompiling: boolean;
  /** Why the last save made no version. */
  readonly error?: string | null;
  /** The variant that its source suggests. */
  readonly guess?: Variant | null;
  /** Why the page can no longer ask. */
  readonly outage?: string;
}

/** Whether it can play, and as it was last saved. */
export function isReady({ isCompiling, error, outage }: ServedBot): boolean {
  return !isCompiling && !error && !outage;
}
