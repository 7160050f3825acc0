import { counted } from "../element/wording/engine";

export const chart = "Lights still on after each one";
export const jumps = (count: number): string => counted(count, "jump");
export const percents = (all: number[]): string =>
  all.map((percent) => `${percent}%`).join(", ") || "None yet";
export const bar = (jump: number, percent?: number): string =>
  `Jump ${jump}${percent === undefined ? "" : ` left ${percent}%`}`;
export const noWin = "none, since he loses";
