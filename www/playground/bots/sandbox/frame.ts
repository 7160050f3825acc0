// Isolates a bot. A frame with no origin keeps it from the page and its storage, and the
// frame's policy, which its worker inherits, keeps it from the network.

import { type Message, MessageError, message, t } from "../../../site/i18n";
import "./messages";
import type { Start } from "./protocol";
import workerCode from "./worker?bundled";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

// Chromium refuses a module worker from a `blob:` address here. The code comes as a message, since
// each game ends in an error, and a browser copies the worker's whole address into each.
const WORKER = "data:text/javascript,onmessage = ({ data }) => self.eval(data)";

const DOCUMENT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ source, data: { code, start }, ports }) => {
  if (source !== parent) return;
  const worker = new Worker("${WORKER}", { type: "module" });
  worker.postMessage(code);
  worker.postMessage(start, ports);
  onpagehide = () => worker.terminate();
};
</script>`;

/** Python takes a few seconds on a laptop. A sandbox that fails outright sends no error. */
const START_TIMEOUT_MS = 90_000;

export class Sandbox {
  readonly #channel = new MessageChannel();
  readonly #frame = document.createElement("iframe");
  readonly port = this.#channel.port1;

  /** Settles when the worker is ready for a game. */
  start(files: Pick<Start, "core" | "python">): Promise<void> {
    const start: Start = { ...files, networkError: t("sandbox-no-network") };
    return new Promise((resolve, reject) => {
      const fail = (text: Message): void => reject(new MessageError(text));
      const timeout = message("sandbox-timeout", { seconds: START_TIMEOUT_MS / 1000 });
      setTimeout(() => fail(timeout), START_TIMEOUT_MS);
      this.port.onmessage = ({ data }: MessageEvent<string>): void =>
        data ? fail(message("sandbox-failed", { cause: data })) : resolve();

      const frame = this.#frame;
      frame.hidden = true;
      frame.sandbox.add("allow-scripts");
      frame.srcdoc = DOCUMENT;
      frame.onload = (): void =>
        frame.contentWindow?.postMessage({ code: workerCode, start }, "*", [this.#channel.port2]);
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
