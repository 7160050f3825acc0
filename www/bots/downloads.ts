// What the bots' tools fetch from the site, each once.

import pyodideFiles from "virtual:pyodide-files";
import instantiate from "#wasm/analysis";
import coreFile from "#wasm/analysis-file";

let core: Promise<ArrayBuffer> | undefined;
let python: Record<string, ArrayBuffer> | undefined;

/** Makes `#wasm/analysis` ready on this thread, and gives its bytes for the sandbox. */
export function loadCore(): Promise<ArrayBuffer> {
  core ??= download(coreFile).then(async (bytes) => {
    await instantiate({ module_or_path: bytes });
    return bytes;
  });
  // The next try starts afresh.
  core.catch(() => {
    core = undefined;
  });
  return core;
}

/** Pyodide's files by name. `onProgress` gets the share that has arrived. */
export async function loadPython(
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Record<string, ArrayBuffer>> {
  const total = pyodideFiles.reduce((sum, { bytes }) => sum + bytes, 0);
  let arrived = 0;
  const count = (bytes: number): void => {
    arrived += bytes;
    onProgress(arrived / total);
  };
  python ??= Object.fromEntries(
    await Promise.all(
      pyodideFiles.map(
        async ({ name, path }) => [name, await download(path, signal, count)] as const,
      ),
    ),
  );
  return python;
}

async function download(
  path: string,
  signal: AbortSignal | null = null,
  count?: (bytes: number) => void,
): Promise<ArrayBuffer> {
  try {
    const response = await fetch(path, { signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const reader = response.body?.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      chunks.push(next.value);
      count?.(next.value.length);
    }
    return await new Blob(chunks).arrayBuffer();
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Could not download ${path.split("/").at(-1)} (${reason}). Try again.`, {
      cause,
    });
  }
}
