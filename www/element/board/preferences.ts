// The visitor's colour scheme and motion preferences.

export const THEMES = ["auto", "light", "dark"] as const;

export type Theme = (typeof THEMES)[number];

const DARK = "(prefers-color-scheme: dark)";

export function isDark(theme: Theme): boolean {
  return theme === "auto" ? matchMedia(DARK).matches : theme === "dark";
}

/** Calls `changed` whenever the system's colour scheme changes, until `signal` aborts. */
export function watchScheme(changed: () => void, signal: AbortSignal): void {
  matchMedia(DARK).addEventListener("change", changed, { signal });
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
