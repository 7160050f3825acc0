import type { Tool } from "../site/tool";

export interface ToolEntry {
  /** Its name in the address, as `view=…`. */
  name: string;
  label: string;
  /** Whether the board and the turns stay on the page, to its right. */
  keepsBoard: boolean;
  /** The module defines its custom element, and exports the class as its default. */
  load(): Promise<{ default: new () => Tool }>;
}

/** In the order of the menu: compare, heat-map, bot, log. */
export const TOOLS: readonly ToolEntry[] = [
  { name: "compare", label: "Compare", keepsBoard: false, load: () => import("./compare/index") },
  { name: "heat-map", label: "Heat map", keepsBoard: true, load: () => import("./heat-map/index") },
  { name: "bot", label: "Your bot", keepsBoard: true, load: () => import("../bots/bot-tool") },
  { name: "log", label: "Paste a log", keepsBoard: true, load: () => import("../bots/log-tool") },
];
