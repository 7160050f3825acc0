import { html, render } from "lit";
import { readLink, release, viewOf, type Words } from "../engine/core";
import * as wording from "../wording/tutorial";

/** Charts an element's game: a bar for each jump, as tall as the part of the windows that it left. */
export function followWithChart(
  figure: HTMLElementTagNameMap["knight-search"],
  chart: HTMLElement,
): void {
  let link = "";
  let words: Words = {};
  figure.addEventListener("knight-step", ({ detail: { step } }) => {
    const shown = figure.link.replace(/&step=\d+/, "");
    if (shown !== link) words = readLink(shown);
    link = shown;
    const { steps } = viewOf(words);
    release(words);
    const bars = steps.slice(1).map(({ hint, windows }, before) => {
      const percent = Math.round((100 * windows) / (steps[before]?.windows ?? windows));
      return { jump: before + 1, hint, percent };
    });
    // The winning jump gets no hint.
    const percents = bars.flatMap(({ hint, percent }) => (hint ? percent : []));
    render(
      html`<p><b>${wording.jumps(bars.length)}</b> ${wording.chart}</p>
        <div role="img" aria-label=${wording.percents(percents)}>${bars.map(
          ({
            jump,
            hint,
            percent,
          }) => html`<i class="${hint?.toLowerCase() ?? "last"} ${jump > step ? "ahead" : ""}"
            title=${wording.bar(jump, hint ? percent : undefined)} style="--kept: ${percent}%"></i>`,
        )}</div>`,
      chart,
    );
  });
}
