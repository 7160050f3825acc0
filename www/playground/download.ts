import { MessageError, message } from "../site/i18n";

/** Fetches one of the site's files, and calls `onBytes` for each chunk. */
export async function download(
  path: string,
  onBytes?: (count: number) => void,
): Promise<ArrayBuffer> {
  try {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body?.getReader();
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      pieces.push(next.value);
      onBytes?.(next.value.length);
    }
    return await new Blob(pieces).arrayBuffer();
  } catch (cause) {
    const file = path.split("/").at(-1) ?? path;
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new MessageError(message("error-download", { file, cause: reason }), { cause });
  }
}
