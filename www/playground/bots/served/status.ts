import type { Variant } from "../../../element/engine/core";
import type { Message } from "../../../site/i18n";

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
  /** Why the last build failed. */
  readonly error?: Message | null;
  /** The start of what the compiler printed, if the last build failed. */
  readonly output?: string;
  /** How many bytes were cut from the end of `output`. */
  readonly omittedBytes?: number;
  /** The variant that its source suggests. */
  readonly guess?: Variant | null;
  /** Why the page cannot reach the server. */
  readonly outage?: Message;
}

/** Whether the last saved version can play. */
export function isReady({ isCompiling, error, outage }: ServedBot): boolean {
  return !isCompiling && !error && !outage;
}
