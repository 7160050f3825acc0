// Starting `knight serve` as a player does.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

/** It resolves once the address is known. `stop` is Ctrl-C. */
export async function startServing(knight, args, options) {
  const stdio = ["ignore", "pipe", "pipe"];
  const port = args.some((word) => word.startsWith("--port")) ? [] : ["--port=0"];
  const server = spawn(knight, ["serve", "--no-open", ...port, ...args], { ...options, stdio });
  let errors = "";
  server.stderr.on("data", (text) => (errors += text));
  const closed = once(server, "close");
  const stop = () => {
    server.kill("SIGINT");
    return closed;
  };
  for await (const address of createInterface(server.stdout)) return { address, stop };
  await closed;
  throw new Error(errors);
}

/** As many editors do: by renaming a new file over the old one. */
export function save(file, text) {
  writeFileSync(`${file}~`, text);
  renameSync(`${file}~`, file);
}
