import { html, svg, type TemplateResult } from "lit";
import type { GameView } from "../element/engine/core";
import { translator } from "../site/i18n";

const PLOT = { left: 38, top: 8, right: 298, bottom: 98 };

/** Windows left against turns. The scale is logarithmic, so steady halving is a straight line. */
export function chart(view: GameView, shown: number, halving: number[]): TemplateResult {
  const { steps, variant, width, height } = view;
  const words = translator().for(view);
  const { t } = words;
  const halvings = Math.log2(steps[0].windows);
  const turns = Math.max(steps.length - 1, halving.length - 1, 1);
  const x = (turn: number): number => PLOT.left + ((PLOT.right - PLOT.left) * turn) / turns;
  const y = (windows: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log2(windows)) / Math.max(halvings, 1);
  const point = (windows: number, turn: number): string => `${x(turn)},${y(windows)}`;
  const points = steps.map(({ windows }, turn) => point(windows, turn));

  const isQuartering = variant === "directional" && width > 1 && height > 1;
  const decades = Math.floor(halvings * Math.log10(2));
  const stride = Math.ceil((decades + 1) / 4);
  const length = Math.floor(decades / stride) + 1;
  const rows = Array.from({ length }, (_, row) => 10 ** (row * stride));

  return html`<svg class="chart" viewBox="0 0 306 116" role="img" aria-label=${t("chart")}>
    ${rows.map(
      (windows) => svg`<path class="grid" d="M${PLOT.left} ${y(windows)}H${PLOT.right}"></path>
        <text x=${PLOT.left - 6} y=${y(windows) + 3.5} text-anchor="end">${words.number(windows, { notation: "compact" })}</text>`,
    )}
    <text x=${PLOT.left} y="112" text-anchor="middle">0</text>
    <text x=${PLOT.right} y="112" text-anchor="end">${t("jump-count", { jumps: turns })}</text>
    <path class="halving" d="M${halving.map(point).join("L")}M112 108.5h18"></path>
    <text x="135" y="112">${isQuartering ? t("chart-quartering") : t("chart-halving")}</text>
    <polyline class="ahead" points=${points.join(" ")}></polyline>
    <polyline class="so-far" points=${points.slice(0, shown + 1).join(" ")}></polyline>
    <circle cx=${x(shown)} cy=${y(steps[shown]?.windows ?? 1)} r="4"></circle>
  </svg>`;
}
