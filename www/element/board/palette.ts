import { isDark, type Theme } from "./preferences";

/** The board's colours. It is night in both themes: the light one is just after dusk. */
const NIGHT = {
  sky: "#070a1a",
  horizon: "#1f2350",
  wall: "#11142b",
  dark: "#232850",
  ember: "#54405f",
  lit: "#ffd27a",
  ink: "#f4f3ff",
  accent: "#7c6cff",
  warm: "#ff7a59",
  cold: "#5cc8ff",
  belief: "#6ff0c0",
  bomb: "#ff4d6d",
};

const DUSK = { ...NIGHT, sky: "#232c6b", horizon: "#9a7fb8", wall: "#171a38", dark: "#2b3060" };

/** A printed figure is a drawing on white, whose lit windows show in shades of grey too. */
export const PAPER = {
  sky: "#fff",
  horizon: "#fff",
  wall: "#fff",
  dark: "#e4e6f0",
  ember: "#f3dfc6",
  lit: "#f5a81c",
  ink: "#1c1d3a",
  accent: "#b3a9ff",
  warm: "#c2410c",
  cold: "#0b66a3",
  belief: "#08734f",
  bomb: "#d11440",
  isPaper: true,
};

export type Palette = typeof NIGHT & { font: string; isPaper?: boolean };

/** The theme's colours, overridden by any `--knight-…` custom properties of `element`. */
export function readPalette(element: Element, theme: Theme): Palette {
  const style = getComputedStyle(element);
  const colours = { ...(isDark(theme) ? NIGHT : DUSK) };
  for (const name of Object.keys(colours) as (keyof typeof colours)[]) {
    colours[name] = style.getPropertyValue(`--knight-${name}`).trim() || colours[name];
  }
  return { ...colours, font: style.fontFamily || "sans-serif" };
}
