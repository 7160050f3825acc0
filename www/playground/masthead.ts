import { html, type TemplateResult } from "lit";
import { icon } from "../element/icons";
import type { Mode } from "../engine/game";
import { TOOLS, type ToolEntry } from "./tools";

export interface Masthead {
  mode: Mode;
  tool: ToolEntry | undefined;
  chooseMode(mode: Mode): void;
  chooseTool(tool: ToolEntry): void;
  switchTheme(): void;
}

const MODES = [
  ["watch", "Watch", "Watch a strategy search"],
  ["play", "Play", "Make the jumps yourself"],
  ["hide", "Hide", "Hide the bomb, and give the hints"],
] as const;

export function masthead(head: Masthead): TemplateResult {
  return html`<header class="masthead">
    <h1 class="brand">Shadows of the Knight</h1>
    <nav aria-label="Ways in">
      ${MODES.map(
        ([mode, label, title]) =>
          html`<button type="button" title=${title} aria-pressed=${!head.tool && head.mode === mode}
            @click=${() => head.chooseMode(mode)}>${label}</button>`,
      )}
      <span class="gap"></span>
      ${TOOLS.map(
        (tool) =>
          html`<button type="button" aria-pressed=${head.tool === tool} @click=${() => head.chooseTool(tool)}>${tool.label}</button>`,
      )}
    </nav>
    <div class="actions">
      <button type="button" class="button square" aria-label="Switch between light and dark" @click=${head.switchTheme}>
        ${icon("M12 4a8 8 0 1 0 .01 0M12 4v16M12 8h6M12 12h8M12 16h6")}
      </button>
    </div>
  </header>`;
}
