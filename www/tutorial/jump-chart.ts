import { html, render, type TemplateResult } from "lit";
import type { GameView } from "../element/engine/core";
import * as wording from "./wording";

/** A bar for each jump, as tall as the part of the windows that it left. */
export function drawChart(chart: HTMLElement, { steps }: GameView, step: number): void {
  const bars = steps.slice(1).map(({ hint, windows }, before) => {
    const percent = Math.round((100 * windows) / (steps[before]?.windows ?? windows));
    return { jump: before + 1, hint, percent };
  });
  // The winning jump gets no hint.
  const percents = bars.flatMap(({ hint, percent }) => (hint ? percent : []));
  const bar = ({ jump, hint, percent }: (typeof bars)[number]): TemplateResult =>
    html`<i class="${hint?.toLowerCase() ?? "last"} ${jump > step ? "ahead" : ""}"
      title=${wording.bar(jump, hint ? percent : undefined)} style="--kept: ${percent}%"></i>`;
  render(
    html`<p><b>${wording.jumps(bars.length)}</b> ${wording.chart}</p>
      <div role="img" aria-label=${wording.percents(percents)}>${bars.map(bar)}</div>`,
    chart,
  );
}
