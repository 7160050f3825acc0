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
  /** Missing while there is no game. */
  share: (() => void) | undefined;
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
      <a class="button shrinks" href="tutorial.html">${icon("M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13")}<span>Tutorial</span></a>
      <button type="button" class="button primary shrinks" aria-haspopup="dialog" aria-disabled=${!head.share} @click=${head.share}>
        ${icon("M12 15V4M8 8l4-4 4 4M5 13v7h14v-7")}<span>Share</span>
      </button>
      <button type="button" class="button square" aria-label="Switch between light and dark" @click=${head.switchTheme}>
        ${icon("M12 4a8 8 0 1 0 .01 0M12 4v16M12 8h6M12 12h8M12 16h6")}
      </button>
    </div>
  </header>`;
}
