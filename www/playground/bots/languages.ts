import type { Variant } from "../../element/engine/core";

/** The languages that run in the browser. A download gets the first of its extensions. */
export const LANGUAGES = {
  javascript: { label: "JavaScript", extensions: [".js", ".mjs", ".cjs"] },
  python: { label: "Python", extensions: [".py"] },
};

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as Language[];

export const VARIANTS: readonly Variant[] = ["directional", "warmer-colder"];
