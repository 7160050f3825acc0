// Light or dark. The site follows the system until the visitor chooses.

import { isDark, type Theme } from "../board/preferences";

const KEY = "shadows-of-the-knight.theme";

/** Puts the stored choice into effect, and returns it. */
export function restoreTheme(): Theme {
  let stored: string | null = null;
  try {
    stored = localStorage.getItem(KEY);
  } catch {
    // Without storage there is no stored choice.
  }
  return apply(stored === "light" || stored === "dark" ? stored : "auto");
}

export function switchTheme(from: Theme): Theme {
  const theme = apply(isDark(from) ? "light" : "dark");
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // The choice then lasts for this visit.
  }
  return theme;
}

function apply(theme: Theme): Theme {
  document.documentElement.dataset.theme = theme;
  return theme;
}
