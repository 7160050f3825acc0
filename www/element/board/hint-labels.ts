// The labels that name a hint on the canvas.

import type { Scene } from "./scene";

/** Without U+FE0E, iOS draws the slanted ones as emoji. */
export const HINT_ARROWS: Partial<Record<string, string>> = {
  L: "←",
  UL: "↖\ufe0e",
  U: "↑",
  UR: "↗\ufe0e",
  R: "→",
  DR: "↘\ufe0e",
  D: "↓",
  DL: "↙\ufe0e",
};

export function hintLabel({ game, translator }: Scene, hint: string): string {
  return (!game.hasNumbers && HINT_ARROWS[hint]) || translator.t("label-hint", { hint });
}

/** How many windows a hint would leave. */
export function partLabel(scene: Scene, hint: string, left: number): string {
  return scene.translator.t("label-part", { hint: hintLabel(scene, hint), left });
}
