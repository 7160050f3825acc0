// The animated GIF. The page draws one frame at a time, and a worker encodes it.

import { transfer, wrap } from "comlink";
import { approach } from "../../element/board/camera";
import { MessageError, message } from "../../site/i18n";
import type { Encoder } from "./encoder";
import type { Renderer } from "./renderer";

/** Keeps the file to a few megabytes. A game with more steps shows this many, evenly spread. */
export const MAX_FRAMES = 120;

const MAX_FRAMES_PER_JUMP = 6;

/** In milliseconds. */
const DELAY = { moving: 70, step: 800, hurried: 250, end: 2500 };

interface Frame {
  step: number;
  /** How far the step's jump has got, from 0 to 1. */
  progress: number;
  delay: number;
}

/** Calls `report` with the fraction done. Rejects if aborted. */
export async function makeGif(
  renderer: Renderer,
  report: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const worker = new Worker(new URL("./encoder.ts", import.meta.url), { type: "module" });
  // A call to a worker that is gone would never settle.
  const stopped = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () =>
      reject(new MessageError(message("error-encoder-failed"))),
    );
    signal.addEventListener("abort", () => reject(signal.reason));
  });
  const encoder = wrap<Encoder>(worker);
  try {
    const frames = storyboard(renderer.scene.game.steps.length - 1);
    for (const [index, { step, progress, delay }] of frames.entries()) {
      const from = renderer.cameraAt(Math.max(step - 1, 0));
      const to = renderer.cameraAt(step);
      // The camera is there by the time that the knight lands.
      const camera = progress < 0.5 ? approach(from, to, 2 * progress) : to;
      const context = renderer.draw(step, progress, camera);
      const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
      await Promise.race([stopped, encoder.add(transfer(pixels, [pixels.data.buffer]), delay)]);
      report((index + 1) / frames.length);
    }
    return await Promise.race([stopped, encoder.finish()]);
  } finally {
    worker.terminate();
  }
}

/** The longer the game, the fewer frames go to each jump. */
function storyboard(lastStep: number): Frame[] {
  const jumps = Math.min(lastStep, MAX_FRAMES - 1);
  const parts = Math.min(Math.floor((MAX_FRAMES - 1) / jumps), MAX_FRAMES_PER_JUMP);
  const rest = parts > 1 ? DELAY.step : DELAY.hurried;
  const frames = [{ step: 0, progress: 1, delay: DELAY.step }];
  for (let jump = 1; jump <= jumps; jump++) {
    const step = Math.round((jump * lastStep) / jumps);
    for (let part = 1; part < parts; part++) {
      frames.push({ step, progress: part / parts, delay: DELAY.moving });
    }
    frames.push({ step, progress: 1, delay: jump === jumps ? DELAY.end : rest });
  }
  return frames;
}
