import type { Variant } from "../../element/engine/core";

export type Language = "javascript" | "python";

interface LanguageInfo {
  readonly label: string;
  readonly extensions: readonly [string, ...string[]];
}

/** The languages that run in the browser. A download gets the first of its extensions. */
export const LANGUAGES: Readonly<Record<Language, LanguageInfo>> = {
  javascript: { label: "JavaScript", extensions: [".js", ".mjs", ".cjs"] },
  python: { label: "Python", extensions: [".py"] },
};

export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as readonly Language[];

export const VARIANTS: readonly Variant[] = ["directional", "warmer-colder"];
