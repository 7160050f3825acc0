// A review judges the sure win, which a bot with turns to spare gives up only at the very end. Its
// mistake is where the count of windows stopped falling.

import { html, nothing, type TemplateResult } from "lit";
import type { GameView } from "../engine/game";
import { remark } from "./review";

/** For a game that ran out of turns, where its search stalled, and a button that goes there. */
export function stall(
  { outcome, steps }: GameView,
  seek: (step: number) => void,
): TemplateResult | typeof nothing {
  const end = steps.at(-1);
  const wasted = steps.findIndex(({ windows }) => windows === end?.windows) + 1;
  if (outcome !== "out-of-turns" || wasted === steps.length) return nothing;
  const only = end?.windows === 1 && end.outline[0];
  const text = only
    ? `Before jump ${wasted} only ${only.x},${only.y} was left, and no jump went there.`
    : `From jump ${wasted} on, no window was ruled out.`;
  return html`<div class="stall">
    ${remark({ tone: "bad", text })}
    <button type="button" class="button" @click=${() => seek(wasted)}>Go to jump ${wasted}</button>
  </div>`;
}
