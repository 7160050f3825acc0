import { once } from "./once";

const REASONS = {
  "old-browser": "This needs a browser from 2024 or later, with WebAssembly switched on.",
  blocked:
    "This page's content security policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
  failed: "The WebAssembly did not start.",
};

/** `init()` rejects with this, in plain English. The element translates its `reason`. */
export class LoadError extends Error {
  constructor(
    readonly reason: keyof typeof REASONS,
    cause?: unknown,
  ) {
    super(reason === "failed" ? `${REASONS.failed} ${cause}` : REASONS[reason], { cause });
  }
}

/** Starts one wasm module. */
export class WasmLoader {
  isLoaded = false;
  /** Resolves to the module's bytes, for a sandbox that cannot fetch them. */
  readonly load = once(() => this.#start());

  constructor(
    readonly instantiate: (options: { module_or_path: ArrayBuffer }) => Promise<unknown>,
    readonly getBytes: () => Promise<ArrayBuffer>,
  ) {}

  async #start(): Promise<ArrayBuffer> {
    if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
      throw new LoadError("old-browser");
    }
    const bytes = await this.getBytes();
    await this.instantiate({ module_or_path: bytes }).catch((cause) => {
      const isBlocked = /Content.Security.Policy|CSP|unsafe-eval/i.test(String(cause));
      throw new LoadError(isBlocked ? "blocked" : "failed", cause);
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
