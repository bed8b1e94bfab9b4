// The code editor, over CodeMirror. It is a module, which only the page of a Python exercise loads.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { countColumn, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { look } from "./editor-look.js";

const INDENT = "    ";

/** Marks the line with this number, or none. */
const markLine = /** @type {import("@codemirror/state").StateEffectType<number | undefined>} */ (
  StateEffect.define()
);

/** The line at which an exception was raised. Any change to the code removes the mark. */
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const effect = effects.find((effect) => effect.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    const mark = Decoration.line({ class: "cm-faultyLine" });
    return Decoration.set(mark.range(newDoc.line(effect.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Tab indents the selected lines, or else fills up to the next tab stop.
 * @param {EditorView} view
 */
function indent(view) {
  const { empty, head } = view.state.selection.main;
  if (!empty) return indentMore(view);
  const before = view.state.sliceDoc(view.state.doc.lineAt(head).from, head);
  const spaces = INDENT.slice(countColumn(before, INDENT.length) % INDENT.length);
  view.dispatch(view.state.replaceSelection(spaces), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/**
 * Leaves Tab to the browser until another key is pressed, so that the focus can move on.
 * @param {EditorView} view
 */
function freeTab(view) {
  view.setTabFocusMode(60_000);
  return true;
}

/**
 * Takes a selection that Chromium hasn't announced yet, as when a tool selects and types at once.
 * @param {EditorView} view
 */
function catchUpWithSelection(view) {
  const selection = /** @type {Partial<Document>} */ (view.root).getSelection?.();
  if (!selection?.anchorNode || !selection.focusNode) return;
  const anchor = view.posAtDOM(selection.anchorNode, selection.anchorOffset);
  const head = view.posAtDOM(selection.focusNode, selection.focusOffset);
  if (anchor !== head) view.dispatch({ selection: { anchor, head } });
}

/**
 * Replaces the selection with what is typed. Left to itself, Chromium copies the selection's colours
 * into a style attribute, which a strict policy reports.
 * @param {InputEvent} event
 * @param {EditorView} view
 */
function typeOver({ inputType, data, cancelable }, view) {
  if (inputType !== "insertText" || !data || !cancelable) return false;
  if (view.state.selection.main.empty) catchUpWithSelection(view);
  const { from, to } = view.state.selection.main;
  if (from === to) return false;
  const typing = () =>
    view.state.update(view.state.replaceSelection(data), {
      scrollIntoView: true,
      userEvent: "input.type",
    });
  const handlers = view.state.facet(EditorView.inputHandler);
  if (!handlers.some((handle) => handle(view, from, to, data, typing))) view.dispatch(typing());
  return true;
}

/**
 * Makes an editor inside `parent`.
 * @param {HTMLElement} parent
 * @param {{ text: string, label: string, help: string }} content `help` says how to leave it.
 * @param {(text: string) => void} onEdit Hears typing, and not `replace`.
 * @param {() => void} onRun
 */
export function createEditor(parent, { text, label, help }, onEdit, onRun) {
  // In a shadow root CodeMirror constructs its style sheets, which a strict policy allows.
  const root = parent.shadowRoot ?? parent.attachShadow({ mode: "open" });
  const description = Object.assign(document.createElement("p"), { id: "help", hidden: true });
  description.textContent = help;
  root.replaceChildren(description);

  let isReplacing = false;
  const run = () => {
    onRun();
    return true;
  };
  const view = new EditorView({
    doc: text,
    parent: root,
    root,
    extensions: [
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      pythonLanguage,
      indentUnit.of(INDENT),
      EditorState.tabSize.of(INDENT.length),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      faultyLine,
      look,
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Escape", run: freeTab },
        { key: "Tab", run: indent, shift: indentLess },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({
        "aria-label": label,
        "aria-describedby": description.id,
        tabindex: "0",
      }),
      EditorView.domEventHandlers({ beforeinput: typeOver }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !isReplacing) onEdit(state.doc.toString());
      }),
    ],
  });

  const commands = { indent: indentMore, outdent: indentLess, undo, redo };
  return {
    /**
     * Shows another text, as one step that can be undone.
     * @param {string} text
     */
    replace(text) {
      if (text === view.state.doc.toString()) return;
      isReplacing = true;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        selection: { anchor: 0 },
        annotations: isolateHistory.of("full"),
      });
      view.scrollDOM.scrollTo(0, 0);
      isReplacing = false;
    },

    /** @param {number | undefined} line */
    markLine: (line) => view.dispatch({ effects: markLine.of(line) }),

    /** @param {number} line */
    goToLine(line) {
      const { doc } = view.state;
      const anchor = doc.line(Math.max(1, Math.min(line, doc.lines))).to;
      view.dispatch({ selection: { anchor }, scrollIntoView: true });
      view.focus();
    },

    /**
     * Does what a phone's keyboard has no key for.
     * @param {keyof typeof commands} name
     */
    command(name) {
      commands[name](view);
      view.focus();
    },

    destroy: () => view.destroy(),
  };
}
