// What the page and the sandbox's worker say to each other.

import type { Words } from "#wasm/analysis";

/** The worker's first message, with the port for all others. It answers with any failure. */
export interface Start {
  core: ArrayBuffer;
  /** Pyodide's files by name. Without them the worker runs JavaScript. */
  python: Record<string, ArrayBuffer> | undefined;
}

export interface Play {
  code: string;
  level: Words;
  /** Whether to report in batches. That is far quicker, but a bot that hangs loses its last batch. */
  isBatched: boolean;
}

/** How a bot's code came to an end. */
export type Ending =
  | { kind: "exited"; status: number | undefined }
  | { kind: "threw"; error: string; line: number | undefined }
  | { kind: "missed-import"; name: string; line: number | undefined }
  /** The interpreter itself failed, and can play no more games. */
  | { kind: "crashed"; error: string };

/** Something that a bot did. The answer to `Play` is lists of these, and an `Ending` comes last. */
export type Act =
  | { kind: "read" }
  | { kind: "print" | "debug"; text: string }
  /** How long this turn has taken. */
  | { kind: "clock"; milliseconds: number }
  | Ending;
