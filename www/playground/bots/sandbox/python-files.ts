// Python's files, which are fetched once it is chosen so that Run need not wait for them.

import files from "virtual:pyodide-files";
import { download } from "../../download";
import * as wording from "../../wording/bots";
import type { RunnerOptions } from "../runner";
import type { Start } from "./messages";

export const PYTHON_BYTES = files.reduce((sum, { bytes }) => sum + bytes, 0);

let fetching: Promise<Start["python"]> | undefined;
let onProgress: RunnerOptions["onLoading"] | undefined;

/** After a failure, the next call tries again. */
export function fetchPython(): Promise<Start["python"]> {
  let arrived = 0;
  const count = (bytes: number): void => {
    arrived += bytes;
    onProgress?.({
      label: wording.downloadingPython(PYTHON_BYTES),
      fraction: arrived / PYTHON_BYTES,
    });
  };
  const fetchOne = async ({ name, path }: (typeof files)[number]): Promise<unknown[]> => [
    name,
    await download(path, count),
  ];
  fetching ??= Promise.all(files.map(fetchOne)).then(Object.fromEntries, (error) => {
    fetching = undefined;
    throw error;
  });
  return fetching;
}

export async function loadPython({ signal, onLoading }: RunnerOptions): Promise<Start["python"]> {
  onProgress = onLoading;
  onLoading({ label: wording.downloadingPython(PYTHON_BYTES) });
  const python = await new Promise<Start["python"]>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    fetchPython().then(resolve, reject);
  }).finally(() => {
    // After one file fails the others still arrive, and must not revive a run that has ended.
    if (onProgress === onLoading) onProgress = undefined;
  });
  onLoading({ label: wording.startingPython });
  return python;
}
