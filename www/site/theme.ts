// Light or dark. The site follows the system until the visitor chooses.

import { isDark, THEMES, type Theme } from "../element/board/preferences";
import { readStored, writeStored } from "./storage";

/** Puts the stored choice into effect, and returns it. */
export function restoreTheme(): Theme {
  return apply(THEMES.find((theme) => theme === readStored("theme")) ?? "auto");
}

export function switchTheme(from: Theme): Theme {
  const theme = isDark(from) ? "light" : "dark";
  writeStored("theme", theme);
  return apply(theme);
}

function apply(theme: Theme): Theme {
  document.documentElement.dataset.theme = theme;
  return theme;
}
