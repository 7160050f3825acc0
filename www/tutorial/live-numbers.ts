// The numbers in the text that tell of a figure, which the reader may change.

import { Game, type Params, viewOf } from "../element/engine/core";
import { t, translator } from "../site/i18n";

const lastStep = (game: Game): number => viewOf(game).steps.length - 1;

const QUANTITIES: Partial<Record<string, (game: Game) => number>> = {
  jumps: lastStep,
  turns: (game) => viewOf(game).turns,
  left: (game) => viewOf(game).steps[0].windows,
  marks: (game) => game.belief(lastStep(game) - 1).marked ?? 0,
};

/** A `data-check` is a quantity, then parameters that change the figure's game. A `level` replaces it. */
export function updateNumbers(section: Element, figure: Params): void {
  for (const number of section.querySelectorAll<HTMLElement>("[data-check]")) {
    const [quantity = "", ...pairs] = number.dataset.check?.split(" ") ?? [];
    const changes: Params = Object.fromEntries(pairs.map((pair) => pair.split("=")));
    const workOut = QUANTITIES[quantity];
    if (!workOut || changes.level) continue;
    const game = new Game({ ...figure, jumps: undefined, ...changes });
    const isLost = quantity === "jumps" && viewOf(game).outcome !== "won";
    number.textContent = isLost ? t("chart-no-win") : translator().number(workOut(game));
  }
}
