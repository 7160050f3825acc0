import type { GameView } from "../element/engine/core";
import { translator } from "../site/i18n";

/** What is sent with the link of a result. It says nothing of where the bomb was. */
export function resultText(view: GameView): string {
  const { t } = translator().for(view);
  if (!view.score) return t("brag-lost");
  const { jumps, isHelped } = view.score;
  return isHelped ? t("brag-helped", { jumps }) : t("brag-won", { jumps });
}
