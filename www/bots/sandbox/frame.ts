// The walls round a bot. A frame with no origin keeps it from the page and its storage, and the
// frame's policy, which its worker inherits, keeps it from the network.

import { sandboxFailed } from "../../wording/bots";
import type { Start, Started } from "./messages";
import workerCode from "./worker?bundled";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

// Chromium refuses a module worker from a `blob:` address here.
const DOCUMENT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ source, data: { code, start }, ports }) => {
  if (source !== parent) return;
  const worker = new Worker("data:text/javascript," + encodeURIComponent(code), { type: "module" });
  worker.postMessage(start, ports);
  onpagehide = () => worker.terminate();
};
</script>`;

/** Python takes a few seconds on a laptop. A sandbox that fails outright says nothing. */
const LONGEST_START_MS = 90_000;

export class Sandbox {
  readonly port: MessagePort;
  readonly #workerPort: MessagePort;
  readonly #frame = document.createElement("iframe");

  constructor() {
    const channel = new MessageChannel();
    this.port = channel.port1;
    this.#workerPort = channel.port2;
  }

  /** Settles when the worker is ready for a game. */
  start(start: Start, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const fail = (cause?: string): void => reject(new Error(sandboxFailed(cause)));
      signal.throwIfAborted();
      setTimeout(() => fail(), LONGEST_START_MS);
      signal.addEventListener("abort", () => reject(signal.reason));
      this.port.onmessage = ({ data }: MessageEvent<Started>): void =>
        data.failure === undefined ? resolve() : fail(data.failure);

      const frame = this.#frame;
      frame.hidden = true;
      frame.sandbox.add("allow-scripts");
      frame.srcdoc = DOCUMENT;
      frame.onload = (): void =>
        frame.contentWindow?.postMessage({ code: workerCode, start }, "*", [this.#workerPort]);
      document.body.append(frame);
    });
  }

  /** Ends the worker, even in an endless loop. */
  close(): void {
    this.port.onmessage = null;
    this.port.close();
    this.#frame.remove();
  }
}
