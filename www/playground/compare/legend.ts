// What the heat map's colours mean, and how many bombs have each.

import { html, nothing, type TemplateResult } from "lit";
import { say, t } from "../../site/i18n";
import type { Bar, HeatMapView } from "../analysis/engine";

/** Any more labels under the bars would touch on a phone. */
const MAX_LABELS = 12;

export function legend({ scale, bars, figures }: HeatMapView): TemplateResult {
  const swatch = ({ colour }: Bar): TemplateResult =>
    html`<span .style=${`background: ${colour}`}></span>`;
  const ramp =
    scale &&
    html`<li class="bar">${scale.least > 1 ? "≤" : ""}${scale.least}
    <span class="ramp" role="img" aria-label=${t("legend-ramp")}>${bars.slice(scale.least - 1, scale.most).map(swatch)}</span>
    ${t("jump-count", { jumps: scale.most })}</li>`;
  return html`<ul class="bar legend" aria-label=${t("legend")}>
    ${ramp}
    <li class="bar"><span class="swatch striped"></span>${t("legend-lost", { bombs: figures.lost })}</li>
    <li class="bar"><b aria-hidden="true">0</b>${t("legend-start")}</li>
    <li class="bar"><b aria-hidden="true">◯</b>${t("legend-bomb")}</li>
  </ul>`;
}

export function histogram({ bars }: HeatMapView): TemplateResult {
  const tallest = Math.max(...bars.map(({ bombs }) => bombs));
  const stride = Math.ceil(bars.length / MAX_LABELS);
  const last = bars.findLast(({ jumps }) => jumps !== null)?.jumps ?? 0;
  const column = ({ jumps, bombs, colour, description }: Bar): TemplateResult => {
    const label =
      jumps === null ? t("histogram-never") : (last - jumps) % stride === 0 ? jumps : "";
    return html`<li title=${say(description)} aria-label=${say(description)} aria-hidden=${bombs === 0} class=${jumps === null ? "never" : ""}>
      ${bombs ? html`<span class="column ${colour ? "" : "striped"}" .style=${`height: ${(100 * bombs) / tallest}%; --colour: ${colour}`}></span>` : nothing}
      <span class="label" aria-hidden="true">${label}</span>
    </li>`;
  };
  return html`<ol class="histogram" aria-label=${t("histogram")}>${bars.map(column)}</ol>`;
}
