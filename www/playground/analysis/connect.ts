import { type Remote, wrap } from "comlink";
import { workerFailed } from "../../element/wording/engine";
import type { Analyst } from "./worker";

let connection: Promise<Remote<Analyst>> | undefined;

/** The page's one analysis worker, started at the first call. After a failure the next tries again. */
export function connect(): Promise<Remote<Analyst>> {
  connection ??= start();
  return connection;
}

async function start(): Promise<Remote<Analyst>> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const analyst = wrap<Analyst>(worker);
  try {
    await new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error(workerFailed));
      analyst.load().then(resolve, reject);
    });
  } catch (error) {
    worker.terminate();
    connection = undefined;
    throw error;
  }
  return analyst;
}
