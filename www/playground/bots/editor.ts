// CodeMirror, set up for a bot. Its colours are in editor.css, so they follow the page's theme.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  type ChangeSpec,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  Transaction,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Variant } from "../../element/engine/core";
import { t } from "../../site/i18n";
import { commonEnds } from "../common-ends";
import type { Language } from "./languages";
import "./editor.css";

const SYNTAX: Record<Language, () => Extension> = {
  javascript: () => [javascript(), indentUnit.of("  ")],
  python: () => [python(), indentUnit.of("    ")],
};

const setBlamedLine = StateEffect.define<number | undefined>();

/** The number of the line that the diagnosis blames. Any edit clears it. */
const blamedLine = StateField.define<number | undefined>({
  create: () => undefined,
  update(line, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(setBlamedLine));
    return effect ? effect.value : docChanged ? undefined : line;
  },
  provide: (field) =>
    EditorView.decorations.compute([field], (state) => {
      const line = state.field(field);
      if (!line || line > state.doc.lines) return Decoration.none;
      return Decoration.set(Decoration.line({ class: "blamed" }).range(state.doc.line(line).from));
    }),
});

interface EditorListeners {
  /** `isReplaced` is true if one edit replaced most of the code, as after Select All. */
  onEdit(code: string, isReplaced: boolean): void;
  onRun(): void;
}

export class Editor {
  readonly #view = new EditorView();
  readonly #common: Extension;
  #shown = { bot: "", code: "" };

  constructor({ onEdit, onRun }: EditorListeners) {
    const run = (): boolean => {
      onRun();
      return true;
    };
    this.#common = [
      lineNumbers(),
      blamedLine,
      history(),
      bracketMatching(),
      indentOnInput(),
      highlightActiveLine(),
      highlightSpecialChars(),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of(() => ({
        "aria-label": t("bot-editor"),
        "aria-describedby": "editor-keys",
        tabindex: "0",
      })),
      EditorView.updateListener.of(({ docChanged, changes, state, transactions }) => {
        if (!docChanged || transactions[0]?.annotation(Transaction.remote)) return;
        let kept = 0;
        changes.iterGaps((_from, _to, length) => (kept += length));
        this.#shown.code = state.doc.toString();
        onEdit(this.#shown.code, kept < changes.length / 2);
      }),
    ];
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /**
   * Other code for the same bot is one step that can be undone, unless another browser tab wrote
   * it. Another bot has its own history.
   */
  show(code: string, variant: Variant, language: Language, isFromOtherTab = false): void {
    const bot = `${variant}.${language}`;
    if (bot !== this.#shown.bot) {
      this.#view.setState(
        EditorState.create({ doc: code, extensions: [this.#common, SYNTAX[language]()] }),
      );
    } else if (code !== this.#shown.code) {
      const { state } = this.#view;
      this.#view.dispatch({
        changes: changeBetween(state.doc.toString(), state.toText(code).toString()),
        annotations: [
          Transaction.remote.of(true),
          isFromOtherTab ? Transaction.addToHistory.of(false) : isolateHistory.of("full"),
        ],
      });
    }
    this.#shown = { bot, code };
    // An empty update recomputes the label, after the page's language has changed.
    if (this.#view.contentDOM.getAttribute("aria-label") !== t("bot-editor")) this.#view.update([]);
  }

  markLine(line: number | undefined): void {
    if (line === this.#view.state.field(blamedLine)) return;
    this.#view.dispatch({ effects: setBlamedLine.of(line) });
  }

  goToLine(number: number): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(Math.max(number, 1), doc.lines));
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }
}

/** Leaves the common start and end alone, so that the cursor and the undo history there survive. */
function changeBetween(before: string, after: string): ChangeSpec {
  const { start, end } = commonEnds(before, after);
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
