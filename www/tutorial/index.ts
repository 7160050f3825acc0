// The tutorial uses the element as any other page would, by its public interface.

import "../element/index";
import { prefersReducedMotion } from "../board/preferences";
import { restoreTheme, switchTheme } from "../site/theme";
import { followWithChart } from "./jump-chart";

const elements = document.querySelectorAll("knight-search");

let theme = restoreTheme();
document.querySelector(".theme")?.addEventListener("click", () => {
  theme = switchTheme(theme);
  for (const element of elements) element.setAttribute("theme", theme);
});

for (const element of elements) {
  element.setAttribute("theme", theme);
  element.toggleAttribute("autoplay", element.hasAttribute("loop") && !prefersReducedMotion());
  if (element.getAttribute("controls") !== "none") element.setAttribute("playground", "index.html");

  const chart = element.closest("figure")?.querySelector<HTMLElement>("jump-chart");
  if (chart) followWithChart(element, chart);

  const form = element.closest("figure")?.querySelector("form");
  // A reload may bring back the reader's last choices, while the figure starts afresh.
  form?.setAttribute("autocomplete", "off");
  form?.addEventListener("input", ({ target }) => {
    const { name, value, dataset } = target as HTMLInputElement;
    element.setAttribute(name, (dataset.prefix ?? "") + value);
    form.querySelector("output")?.replaceChildren(value);
  });
}
