import type { Variant } from "../../element/engine/core";
import type { Bot } from "./code";
import { LANGUAGES } from "./languages";

const FILES = import.meta.glob<string>("./*", {
  base: "../../../examples/bots",
  query: "?raw",
  import: "default",
  eager: true,
});

/** The bot's code, or else a starter, which speaks the protocol and leaves the search to the visitor. */
export function sourceOf({ language, code }: Bot, variant: Variant): string {
  return code ?? FILES[`./${variant}${LANGUAGES[language].extensions[0]}`] ?? "";
}
