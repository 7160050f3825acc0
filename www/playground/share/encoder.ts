// The worker that turns frames into a GIF.

import { expose } from "comlink";
import { applyPalette, GIFEncoder, quantize } from "gifenc";

/** The colour index of a pixel that the frame before already shows. */
const UNCHANGED = 0;

/** The disposal method that leaves a frame under the next one. */
const KEEP = 1;

export class Encoder {
  readonly #gif = GIFEncoder();
  #before: Uint32Array | undefined;

  /** Only what has changed is stored, which keeps the file small and the sky from flickering. */
  add({ data, width, height }: ImageData, delay: number): void {
    const pixels = new Uint32Array(data.buffer);
    const before = this.#before;
    this.#before = pixels;
    // The first pixel always counts as changed, since a palette cannot be empty.
    const hasChanged = (at: number): boolean => at === 0 || pixels[at] !== before?.[at];
    const changed = new Uint8Array(pixels.filter((_, at) => hasChanged(at)).buffer);
    const colours = quantize(changed, 255);
    const nearest = applyPalette(changed, colours);

    const indices = new Uint8Array(pixels.length);
    for (let at = 0, next = 0; at < indices.length; at++) {
      indices[at] = hasChanged(at) ? 1 + (nearest[next++] ?? 0) : UNCHANGED;
    }
    this.#gif.writeFrame(indices, width, height, {
      palette: [[0, 0, 0], ...colours],
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
      delay,
    });
  }

  finish(): Blob {
    this.#gif.finish();
    return new Blob([this.#gif.bytes()], { type: "image/gif" });
  }
}

expose(new Encoder());
