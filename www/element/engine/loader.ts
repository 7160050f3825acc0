import * as wording from "../wording/engine";
import { once } from "./once";

/** Starts one wasm module. */
export class WasmLoader {
  isLoaded = false;
  /** Gives its bytes, for a sandbox that cannot fetch them. */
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

/** Returns the bytes of a wasm that is inside the script, as base64 of gzip. */
export function unpack(base64: string): Promise<ArrayBuffer> {
  const gzipped = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
