// What the page and the sandbox's worker say to each other.

import type { Words } from "#wasm/analysis";

/** The worker's first message, with the port for all others. It answers with any failure. */
export interface Start {
  core: ArrayBuffer;
  /** Pyodide's files by name. Without them the worker runs JavaScript. */
  python: Record<string, ArrayBuffer> | undefined;
}

/** The answer to it is lists of acts, of which an ending comes last. */
export interface Play {
  code: string;
  level: Words;
  /** Whether to report in batches. That is far quicker, but a bot that hangs loses its last batch. */
  isBatched: boolean;
}
