/** CodeMirror, in a script of its own. Tab is left to the browser, so the keyboard is never trapped. */
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/**
 * @param {string} code
 * @param {{label: string, changed: (code: string) => void, run: () => void}} cell
 */
export function makeEditor(code, { label, changed, run }) {
  const runCell = () => {
    run();
    return true;
  };
  return new EditorView({
    doc: code,
    extensions: [
      keymap.of([{ key: "Shift-Enter", run: runCell }, { key: "Mod-Enter", run: runCell }]),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      history(),
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": label }),
      // Phones turn a typed quotation mark into a curly one, which Python does not take.
      EditorView.inputHandler.of((view, from, to, text) => {
        if (!/^[“”„‘’]$/.test(text)) return false;
        const insert = /[‘’]/.test(text) ? "'" : '"';
        view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + 1 } });
        return true;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) changed(state.doc.toString());
      }),
    ],
  });
}
