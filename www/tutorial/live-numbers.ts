// The numbers in the text that tell of a figure, which the reader may change.

import { gameOf, release, viewOf, type Words } from "../engine/core";
import { grouped } from "../wording/engine";

const lastStep = (words: Words): number => viewOf(words).steps.length - 1;

const QUANTITIES: Partial<Record<string, (words: Words) => number>> = {
  jumps: lastStep,
  turns: (words) => viewOf(words).turns,
  left: (words) => viewOf(words).steps[0].windows,
  marks: (words) => gameOf(words).belief(lastStep(words) - 1).marked ?? 0,
};

/** A `data-check` is a quantity, then words that change the figure's game. A `level` replaces it. */
export function updateNumbers(section: Element, figure: Words): void {
  for (const number of section.querySelectorAll<HTMLElement>("[data-check]")) {
    const [quantity = "", ...pairs] = number.dataset.check?.split(" ") ?? [];
    const changes: Words = Object.fromEntries(pairs.map((pair) => pair.split("=")));
    const workOut = QUANTITIES[quantity];
    if (!workOut || changes.level) continue;
    const words = { ...figure, jumps: undefined, ...changes };
    number.textContent = grouped(workOut(words));
    release(words);
  }
}
