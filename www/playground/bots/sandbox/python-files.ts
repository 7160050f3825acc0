// Python's files, which are fetched once it is chosen so that Run need not wait for them.

import files from "virtual:pyodide-files";
import { raceSignal } from "race-signal";
import { once } from "../../../element/engine/once";
import { message } from "../../../site/i18n";
import { download } from "../../download";
import type { RunnerOptions } from "../runner";
import "./messages";
import type { Start } from "./protocol";

export const PYTHON_BYTES = files.reduce((sum, { bytes }) => sum + bytes, 0);

const label = message("sandbox-downloading-python", { megabytes: Math.round(PYTHON_BYTES / 1e6) });
let onProgress: RunnerOptions["onLoading"] | undefined;

export const fetchPython = once(async (): Promise<Start["python"]> => {
  let arrived = 0;
  const count = (bytes: number): void => {
    arrived += bytes;
    onProgress?.({ label, fraction: arrived / PYTHON_BYTES });
  };
  const all = files.map(async ({ name, path }) => [name, await download(path, count)]);
  return Object.fromEntries(await Promise.all(all));
});

export async function loadPython({ signal, onLoading }: RunnerOptions): Promise<Start["python"]> {
  onProgress = onLoading;
  onLoading({ label });
  const python = await raceSignal(fetchPython(), signal).finally(() => {
    // After one file fails the others still arrive, and must not revive a run that has ended.
    if (onProgress === onLoading) onProgress = undefined;
  });
  onLoading({ label: message("sandbox-starting-python") });
  return python;
}
