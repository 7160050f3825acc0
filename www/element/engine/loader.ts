import * as wording from "../wording/engine";

/** Starts one wasm module, once. After a failure, the next call tries again. */
export class WasmLoader {
  isLoaded = false;
  #loading: Promise<ArrayBuffer> | undefined;

  constructor(
    readonly instantiate: (options: { module_or_path: ArrayBuffer }) => Promise<unknown>,
    readonly getBytes: () => Promise<ArrayBuffer>,
  ) {}

  /** Gives the module's bytes, for a sandbox that cannot fetch them. */
  load(): Promise<ArrayBuffer> {
    this.#loading ??= this.#start().catch((error) => {
      this.#loading = undefined;
      throw error;
    });
    return this.#loading;
  }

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
