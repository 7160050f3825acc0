// What the colours mean, and how many bombs have each.

import { html, nothing, type TemplateResult } from "lit";
import type { Bar, HeatMapView } from "#wasm/analysis";

/** Any more labels under the bars would touch on a phone. */
const MOST_LABELS = 12;

export function legend({ scale, bars, figures }: HeatMapView): TemplateResult {
  const steps = scale ? bars.slice(scale.least - 1, scale.most) : [];
  return html`<ul class="legend" aria-label="Legend">
    ${
      scale
        ? html`<li>${scale.least > 1 ? "≤" : ""}${scale.least}
            <span class="ramp" role="img" aria-label="is darkest, and lightest is">${steps.map(swatch)}</span>
            ${scale.most} ${scale.most === 1 ? "jump" : "jumps"}</li>`
        : nothing
    }
    <li><span class="swatch striped"></span>${figures.lost ? `${figures.lost.toLocaleString("en")} lost` : "none lost"}</li>
    <li><span class="start" aria-hidden="true">0</span>start</li>
    <li><span class="ring"></span>bomb on show</li>
  </ul>`;
}

export function histogram({ bars }: HeatMapView): TemplateResult {
  const tallest = Math.max(...bars.map(({ bombs }) => bombs));
  const stride = Math.ceil(bars.length / MOST_LABELS);
  const last = bars.findLast(({ jumps }) => jumps !== null)?.jumps ?? 0;
  const column = ({ jumps, bombs, colour }: Bar): TemplateResult => {
    const needs = jumps === null ? "Never reached" : `${jumps} ${jumps === 1 ? "jump" : "jumps"}`;
    const text = `${needs}${colour ? "" : ", lost"}: ${bombs.toLocaleString("en")} of the bombs`;
    const label = jumps === null ? "never" : (last - jumps) % stride === 0 ? jumps : "";
    return html`<li title=${text} aria-label=${text} aria-hidden=${bombs === 0} class=${jumps === null ? "never" : ""}>
      ${bombs ? html`<span class="bar ${colour ? "" : "striped"}" .style=${`height: ${(100 * bombs) / tallest}%; --colour: ${colour}`}></span>` : nothing}
      <span class="label" aria-hidden="true">${label}</span>
    </li>`;
  };
  return html`<ol class="histogram" aria-label="Bombs by the jumps that they take">${bars.map(column)}</ol>`;
}

function swatch({ colour }: Bar): TemplateResult {
  return html`<span .style=${`background: ${colour}`}></span>`;
}
