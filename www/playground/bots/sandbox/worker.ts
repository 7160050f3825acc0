// The worker in which bots run. It is bundled into one string, since it can load nothing.

import instantiate from "#wasm/analysis";
import { runJavaScript } from "./javascript";
import type { Play, Start } from "./protocol";
import { startPython } from "./python";
import { Streams } from "./streams";

// Reports go through a port of their own. With this, a bot could only keep the frame busy.
Reflect.set(self, "postMessage", undefined);

self.onmessage = async ({ data, ports: [port] }: MessageEvent<Start>): Promise<void> => {
  if (!port) return;
  try {
    await instantiate({ module_or_path: data.core });
    const run = data.python ? await startPython(data.python, data.networkError) : runJavaScript;
    port.onmessage = async ({ data: play }: MessageEvent<Play>): Promise<void> => {
      const streams = new Streams(play, port);
      streams.end(await run(play.code, streams));
    };
    port.postMessage("");
  } catch (error) {
    port.postMessage(String(error));
  }
};
