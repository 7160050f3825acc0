// CodeMirror, set up for a bot. Its colours are in editor.css, so they follow the page's theme.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "./languages";

const SYNTAX: Record<Language, () => Extension> = {
  javascript: () => [javascript(), indentUnit.of("  ")],
  python: () => [python(), indentUnit.of("    ")],
};

export class Editor {
  readonly #view = new EditorView();
  readonly #common: Extension;

  constructor(onChange: (code: string) => void, onRun: () => void) {
    const run = (): boolean => {
      onRun();
      return true;
    };
    this.#common = [
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      highlightActiveLine(),
      highlightSpecialChars(),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        "aria-label": "Your bot's code",
        "aria-describedby": "editor-keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange(this.code)),
    ];
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** Shows another bot, with a history of its own. */
  open(code: string, language: Language): void {
    this.#view.setState(
      EditorState.create({ doc: code, extensions: [this.#common, SYNTAX[language]()] }),
    );
  }

  /** Changes this bot's code, in one step that can be undone. */
  replace(code: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: code };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  undo(): void {
    undo(this.#view);
    this.#view.focus();
  }

  goToLine(number: number): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(Math.max(number, 1), doc.lines));
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }
}
