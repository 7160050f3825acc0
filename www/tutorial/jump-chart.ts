import { html, render, type TemplateResult } from "lit";
import type { GameView } from "../element/engine/core";
import { message, t } from "../site/i18n";
import "./messages";

/** A bar for each jump, as tall as the part of the windows that it left. */
export function drawChart(chart: HTMLElement, { steps }: GameView, step: number): void {
  const bars = steps.slice(1).map(({ hint, windows }, before) => {
    const percent = Math.round((100 * windows) / (steps[before]?.windows ?? windows));
    return { jump: before + 1, hint, percent };
  });
  // The winning jump gets no hint.
  const percents = bars.flatMap(({ hint, percent }) =>
    hint ? message("chart-percent", { percent }) : [],
  );
  const bar = ({ jump, hint, percent }: (typeof bars)[number]): TemplateResult =>
    html`<i class="${hint?.toLowerCase() ?? "last"} ${jump > step ? "ahead" : ""}"
      title=${hint ? t("chart-bar", { jump, percent }) : t("chart-last-bar", { jump })} style="--kept: ${percent}%"></i>`;
  render(
    html`<p><b>${t("jump-count", { jumps: bars.length })}</b> ${t("chart-caption")}</p>
      <div role="img" aria-label=${percents.length > 0 ? t("chart-percents", { percents: { and: percents } }) : t("chart-empty")}>${bars.map(bar)}</div>`,
    chart,
  );
}
