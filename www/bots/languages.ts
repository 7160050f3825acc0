// The languages that run in the browser.

import type { GameView } from "../engine/core";

export type Language = "javascript" | "python";

export type Variant = GameView["variant"];

export const VARIANTS: readonly Variant[] = ["directional", "warmer-colder"];

interface About {
  label: string;
  /** The first is the one that a download gets. */
  extensions: string[];
  /** What is common in its code, and rare in that of the others. */
  signs: RegExp;
}

export const LANGUAGES: Record<Language, About> = {
  javascript: {
    label: "JavaScript",
    extensions: [".js", ".mjs", ".cjs"],
    signs: /\b(const|let|var|function) |\bconsole\.|(?<!\.)\breadline\(|[;{]$|^\s*\/\//gm,
  },
  python: {
    label: "Python",
    extensions: [".py"],
    signs: /^\s*(#|import \w+$|from \w+ import|(def|while|for|if|elif) .*:\s*$)|\binput\(\)/gm,
  },
};

export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as Language[];

const HINTS: Record<Variant, RegExp> = {
  directional: /["'](U|D|L|R|UR|DR|DL|UL)["']/g,
  "warmer-colder": /WARMER|COLDER|["'][WC]["']/g,
};

export function guessLanguage(code: string): Language | undefined {
  return likeliest(LANGUAGE_NAMES, (name) => code.match(LANGUAGES[name].signs));
}

export function guessVariant(code: string): Variant | undefined {
  return likeliest(VARIANTS, (variant) => code.match(HINTS[variant]));
}

/** The one with more signs than any other, if there is one. */
function likeliest<Name>(
  names: readonly Name[],
  signs: (name: Name) => unknown[] | null,
): Name | undefined {
  const count = (name: Name): number => signs(name)?.length ?? 0;
  return names.find((name) => names.every((other) => other === name || count(name) > count(other)));
}
