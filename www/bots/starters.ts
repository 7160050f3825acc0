import type { Variant } from "../engine/core";
import { LANGUAGES, type Language } from "./languages";

const FILES = import.meta.glob<string>("./*", {
  base: "../../examples/bots",
  query: "?raw",
  import: "default",
  eager: true,
});

/** A bot that speaks the protocol and searches badly. The search is the visitor's to write. */
export function starter(variant: Variant, language: Language): string {
  return FILES[`./${variant}${LANGUAGES[language].extensions[0]}`] ?? "";
}
