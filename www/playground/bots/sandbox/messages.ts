// What the page and the sandbox's worker say to each other.

import type { BotEvent } from "#wasm/analysis";

/** The worker's first message, with the port for all others. It answers with any failure. */
export interface Start {
  core: ArrayBuffer;
  /** Pyodide's files by name. Without them the worker runs JavaScript. */
  python: Record<string, ArrayBuffer> | undefined;
}

/** The answer to it is reports, of which the last has an ending. */
export interface Play {
  code: string;
  /** Its link. */
  level: string;
  recordsValues: boolean;
  /** Whether to report in batches. That is far quicker, but a bot that hangs loses its last batch. */
  isBatched: boolean;
}

export interface Report {
  events: BotEvent[];
  ending?: Ending;
}

/** How a bot came to an end. */
export type Ending = Extract<
  BotEvent,
  { kind: "exited" | "threw" | "crashed" | "missed-import" | "out-of-memory" }
>;
