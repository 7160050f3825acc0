import instantiate from "#wasm/embed";
import packed from "#wasm/embed-bytes";

let loading: Promise<void> | undefined;
let loaded = false;

/** Loads the WebAssembly core. It is safe to call twice, or at the same time. */
export function init(): Promise<void> {
  loading ??= load();
  return loading;
}

/** @internal */
export function isLoaded(): boolean {
  return loaded;
}

async function load(): Promise<void> {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    throw new Error("This needs a browser from 2024 or later, with WebAssembly switched on.");
  }
  const gzipped = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  try {
    await instantiate({ module_or_path: await new Response(stream).arrayBuffer() });
  } catch (cause) {
    throw new Error(explainLoadFailure(cause), { cause });
  }
  loaded = true;
}

function explainLoadFailure(cause: unknown): string {
  return /Content.Security.Policy|CSP|unsafe-eval/i.test(String(cause))
    ? "This page's content security policy blocks WebAssembly: add 'wasm-unsafe-eval' to its script-src."
    : `The WebAssembly core did not load: ${cause}`;
}
