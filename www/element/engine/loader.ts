import * as wording from "../wording/engine";

/** Has `start` run once, for all who ask. After a failure, the next call tries again. */
export function once<Result>(start: () => Promise<Result>): () => Promise<Result> {
  let started: Promise<Result> | undefined;
  const forget = (error: unknown): never => {
    started = undefined;
    throw error;
  };
  return () => (started ??= start().catch(forget));
}

export class WasmLoader {
  isLoaded = false;
  /** Starts the module, and gives its bytes, for a sandbox that cannot fetch them. */
  readonly load = once(() => this.#start());

  constructor(
    readonly instantiate: (options: { module_or_path: ArrayBuffer }) => Promise<unknown>,
    readonly getBytes: () => Promise<ArrayBuffer>,
  ) {}

  async #start(): Promise<ArrayBuffer> {
    if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
      throw new Error(wording.oldBrowser);
    }
    const bytes = await this.getBytes();
    await this.instantiate({ module_or_path: bytes }).catch((cause) => {
      const isBlocked = /Content.Security.Policy|CSP|unsafe-eval/i.test(String(cause));
      throw new Error(isBlocked ? wording.wasmBlocked : wording.wasmFailed(cause), { cause });
    });
    this.isLoaded = true;
    return bytes;
  }
}
