import * as wording from "../wording/engine";

/** Fetches one of the site's files. `onBytes` hears of each piece as it arrives. */
export async function download(
  path: string,
  signal?: AbortSignal,
  onBytes?: (count: number) => void,
): Promise<ArrayBuffer> {
  try {
    const response = await fetch(path, { signal });
    if (!response.ok) throw new Error(wording.httpStatus(response.status));
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, stream) {
        onBytes?.(piece.length);
        stream.enqueue(piece);
      },
    });
    return await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  } catch (cause) {
    throw new Error(wording.downloadFailed(path, cause), { cause });
  }
}
