// The languages that run in the browser, and the bot that a visitor starts from in each.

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
  /** Each speaks the protocol and searches badly. The search is the visitor's to write. */
  starters: Record<Variant, string>;
}

export const LANGUAGES: Record<Language, About> = {
  javascript: {
    label: "JavaScript",
    extensions: [".js", ".mjs", ".cjs"],
    signs: /\b(const|let|var|function) |\bconsole\.|(?<!\.)\breadline\(|[;{]$|^\s*\/\//gm,
    starters: {
      directional: `const [width, height] = readline().split(" ").map(Number);
const turns = Number(readline());
let [x, y] = readline().split(" ").map(Number);

while (true) {
  const hint = readline(); // U, UR, R, DR, D, DL, L or UL
  console.error("At", x, y, "the hint is", hint);

  // One window a turn is too slow for a large building.
  // What does each hint rule out?
  if (hint.includes("U")) y -= 1;
  if (hint.includes("D")) y += 1;
  if (hint.includes("L")) x -= 1;
  if (hint.includes("R")) x += 1;

  console.log(x, y);
}
`,
      "warmer-colder": `const [width, height] = readline().split(" ").map(Number);
const turns = Number(readline());
let [x, y] = readline().split(" ").map(Number);

while (true) {
  const hint = readline(); // UNKNOWN, WARMER, COLDER or SAME
  console.error("At", x, y, "the hint is", hint);

  // This tries each window in turn, and ignores the hint.
  // Which windows does a jump and its hint rule out?
  x = (x + 1) % width;
  if (x === 0) y = (y + 1) % height;

  console.log(x, y);
}
`,
    },
  },
  python: {
    label: "Python",
    extensions: [".py"],
    signs: /^\s*(#|import \w+$|from \w+ import|(def|while|for|if|elif) .*:\s*$)|\binput\(\)/gm,
    starters: {
      directional: `import sys

width, height = map(int, input().split())
turns = int(input())
x, y = map(int, input().split())

while True:
    hint = input()  # U, UR, R, DR, D, DL, L or UL
    print("At", x, y, "the hint is", hint, file=sys.stderr)

    # One window a turn is too slow for a large building.
    # What does each hint rule out?
    x += ("R" in hint) - ("L" in hint)
    y += ("D" in hint) - ("U" in hint)

    print(x, y)
`,
      "warmer-colder": `import sys

width, height = map(int, input().split())
turns = int(input())
x, y = map(int, input().split())

while True:
    hint = input()  # UNKNOWN, WARMER, COLDER or SAME
    print("At", x, y, "the hint is", hint, file=sys.stderr)

    # This tries each window in turn, and ignores the hint.
    # Which windows does a jump and its hint rule out?
    x = (x + 1) % width
    if x == 0:
        y = (y + 1) % height

    print(x, y)
`,
    },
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
