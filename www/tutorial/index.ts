// The tutorial uses the element as any other page would: by its public interface alone.

import "../element/index";
import { prefersStillness } from "../board/preferences";
import { restoreTheme, switchTheme } from "../site/theme";
import { JumpChart } from "./jump-chart";

const boards = document.querySelectorAll("knight-search");

let theme = restoreTheme();
document.querySelector(".theme")?.addEventListener("click", () => {
  theme = switchTheme(theme);
  for (const board of boards) board.setAttribute("theme", theme);
});

for (const board of boards) {
  board.setAttribute("theme", theme);
  board.toggleAttribute("autoplay", board.hasAttribute("loop") && !prefersStillness());
  if (board.getAttribute("controls") !== "none") board.setAttribute("playground", "index.html");

  const form = board.closest("figure")?.querySelector("form");
  // A reload may bring back the reader's last choices, while the figure starts afresh.
  form?.setAttribute("autocomplete", "off");
  form?.addEventListener("input", ({ target }) => {
    const { name, value, dataset } = target as HTMLInputElement;
    board.setAttribute(name, (dataset.prefix ?? "") + value);
    form.querySelector("output")?.replaceChildren(value);
  });
}

customElements.define("jump-chart", JumpChart);
