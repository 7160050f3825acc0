// What the heat map's colours mean, and how many bombs have each.

import { html, nothing, type TemplateResult } from "lit";
import type { Bar, HeatMapView } from "../analysis/engine";
import { legend as wording } from "../wording/compare";

/** Any more labels under the bars would touch on a phone. */
const MOST_LABELS = 12;

export function legend({ scale, bars, figures }: HeatMapView): TemplateResult {
  const swatch = ({ colour }: Bar): TemplateResult =>
    html`<span .style=${`background: ${colour}`}></span>`;
  const ramp =
    scale &&
    html`<li class="bar">${scale.least > 1 ? "≤" : ""}${scale.least}
    <span class="ramp" role="img" aria-label=${wording.ramp}>${bars.slice(scale.least - 1, scale.most).map(swatch)}</span>
    ${wording.jumps(scale.most)}</li>`;
  return html`<ul class="bar legend" aria-label=${wording.name}>
    ${ramp}
    <li class="bar"><span class="swatch striped"></span>${wording.lost(figures.lost)}</li>
    <li class="bar"><b aria-hidden="true">0</b>${wording.start}</li>
    <li class="bar"><b aria-hidden="true">◯</b>${wording.bomb}</li>
  </ul>`;
}

export function histogram({ bars }: HeatMapView): TemplateResult {
  const tallest = Math.max(...bars.map(({ bombs }) => bombs));
  const stride = Math.ceil(bars.length / MOST_LABELS);
  const last = bars.findLast(({ jumps }) => jumps !== null)?.jumps ?? 0;
  const column = ({ jumps, bombs, colour, description }: Bar): TemplateResult => {
    const label = jumps === null ? wording.never : (last - jumps) % stride === 0 ? jumps : "";
    return html`<li title=${description} aria-label=${description} aria-hidden=${bombs === 0} class=${jumps === null ? "never" : ""}>
      ${bombs ? html`<span class="column ${colour ? "" : "striped"}" .style=${`height: ${(100 * bombs) / tallest}%; --colour: ${colour}`}></span>` : nothing}
      <span class="label" aria-hidden="true">${label}</span>
    </li>`;
  };
  return html`<ol class="histogram" aria-label=${wording.histogram}>${bars.map(column)}</ol>`;
}
