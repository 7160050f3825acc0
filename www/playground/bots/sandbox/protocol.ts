// The messages between the page and the sandbox's worker.

import type { BotEvent, Recording } from "#wasm/analysis";

/** The worker's first message, with the port for all others. The reply is an error, or empty. */
export interface Start {
  readonly core: ArrayBuffer;
  /** Pyodide's files by name. Without them the worker runs JavaScript. */
  readonly python: Readonly<Record<string, ArrayBuffer>> | undefined;
  /** The text of the error that a Python bot gets when it uses the network. */
  readonly networkError: string;
}

/** The worker replies with reports, of which the last has an ending. */
export interface Play {
  /** It may differ for each game. */
  readonly code: string;
  readonly link: string;
  readonly recording: Recording;
  /** Batched reports are far faster, but a bot that hangs loses its last batch. */
  readonly isBatched: boolean;
}

export interface Report {
  readonly events: readonly BotEvent[];
  readonly ending?: Ending;
}

export type Snapshot = Extract<BotEvent, { kind: "values" }>;

export type Ending = Extract<
  BotEvent,
  { kind: "exited" | "threw" | "crashed" | "stack-overflow" | "missed-import" | "out-of-memory" }
>;
