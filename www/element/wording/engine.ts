// Failures, and the grammar that the rest of the wording shares.

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** The message of whatever was thrown, as a sentence. */
export function explain(error: unknown): string {
  const message = messageOf(error);
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?]$/.test(message) ? "" : ".");
}

export const grouped = (number: number): string => number.toLocaleString("en");
export const counted = (number: number, noun: string): string =>
  `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

export const oldBrowser = "This needs a browser from 2024 or later, with WebAssembly switched on.";
export const wasmBlocked =
  "This page's content security policy blocks WebAssembly: add 'wasm-unsafe-eval' to its script-src.";
export const wasmFailed = (cause: unknown): string => `The WebAssembly did not start: ${cause}`;
export const workerFailed = "The analysis did not load: its worker did not start.";
export const httpStatus = (status: number): string => `status ${status}`;
export const downloadFailed = (path: string, cause: unknown): string =>
  `Could not download ${path.split("/").at(-1)} (${messageOf(cause)}). Try again.`;
export const notLoaded = (name: string): string => `call \`await init()\` before making a ${name}`;
export const freed = (name: string): string => `this ${name} has been freed`;
