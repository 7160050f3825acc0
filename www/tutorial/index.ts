// The tutorial uses the element as any other page would, by its public interface.

import "../element/index";
import { prefersReducedMotion } from "../element/board/preferences";
import { type Game, gameAt, viewOf } from "../element/engine/core";
import type { KnightSearch } from "../element/index";
import { writeStored } from "../site/storage";
import { restoreTheme, switchTheme } from "../site/theme";
import { drawChart } from "./jump-chart";
import { updateNumbers } from "./live-numbers";

const elements = document.querySelectorAll("knight-search");

let theme = restoreTheme();
document.querySelector(".theme")?.addEventListener("click", () => {
  theme = switchTheme(theme);
  for (const element of elements) element.setAttribute("theme", theme);
});

// The other language is another page. Choosing it also sets the playground's language.
const translation = document.querySelector<HTMLAnchorElement>("a.language");
translation?.addEventListener("click", () => {
  writeStored("language", translation.hreflang);
  translation.hash = location.hash;
});

for (const element of elements) {
  element.setAttribute("theme", theme);
  element.toggleAttribute("autoplay", element.hasAttribute("loop") && !prefersReducedMotion());
  if (element.getAttribute("controls") !== "none") element.setAttribute("playground", "index.html");

  const section = element.closest("section");
  const chart = section?.querySelector<HTMLElement>("jump-chart");
  // Only a figure with a chart can be changed.
  if (section && chart) follow(element, section, chart);

  const form = section?.querySelector("form");
  // A reload may bring back the reader's last choices, while the figure starts afresh.
  form?.setAttribute("autocomplete", "off");
  form?.addEventListener("input", ({ target }) => {
    const { name, value, dataset } = target as HTMLInputElement;
    element.setAttribute(name, (dataset.prefix ?? "") + value);
    form.querySelector("output")?.replaceChildren(value);
  });
}

/** Keeps a section's numbers and its chart true to the game in its figure. */
function follow(figure: KnightSearch, section: Element, chart: HTMLElement): void {
  let shown: Game | undefined;
  figure.addEventListener("knight-step", ({ detail: { step } }) => {
    const game = gameAt(figure.link);
    // The first game is the one that the text was written for.
    if (shown && !game.equals(shown)) updateNumbers(section, game.params("resume"));
    shown = game;
    drawChart(chart, viewOf(game), step);
  });
}
