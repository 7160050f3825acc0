import { type Remote, wrap } from "comlink";
import { once } from "../../element/engine/once";
import { MessageError, message } from "../../site/i18n";
import type { Analyst } from "./worker";
import "./messages";

/** The page's one analysis worker, started at the first call. */
export const connect = once(async (): Promise<Remote<Analyst>> => {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const analyst = wrap<Analyst>(worker);
  await new Promise((resolve, reject) => {
    worker.onerror = () => reject(new MessageError(message("error-worker-failed")));
    analyst.load().then(resolve, reject);
  }).catch((error) => {
    worker.terminate();
    throw error;
  });
  return analyst;
});
