// Failures, and the grammar that the rest of the wording shares.

import { say } from "../../site/i18n";
import { errorMessage } from "../i18n/errors";

/** The message of whatever was thrown, as a sentence. */
export function explain(error: unknown): string {
  const isPlain = error instanceof Error && error.constructor === Error;
  if (!isPlain) return say(errorMessage(error));
  const { message } = error;
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?]$/.test(message) ? "" : ".");
}

export const grouped = (number: number): string => number.toLocaleString("en");
export const counted = (number: number, noun: string): string =>
  `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
