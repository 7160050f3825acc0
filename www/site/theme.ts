// Light or dark. The site follows the system until the visitor chooses.

export type Theme = "auto" | "light" | "dark";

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
  const isDark =
    from === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : from === "dark";
  const theme = apply(isDark ? "light" : "dark");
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
