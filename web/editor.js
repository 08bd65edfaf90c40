// The code editor. It takes the place of a plain text box once that is first used.
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { EditorView, minimalSetup } from "codemirror";

// style.css has the colours, for light and dark.
const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.number, tags.string, tags.bool], class: "literal" },
  { tag: tags.comment, class: "comment" },
]);

/** @param {string} language */
const support = (language) => (language === "py" ? python() : javascript({ typescript: language === "ts" }));

/**
 * @param {HTMLTextAreaElement} box @param {string} language @param {() => void} onChange
 * @returns {import("./solution_view.js").Editor}
 */
export function replaceWithEditor(box, language, onChange) {
  const mode = new Compartment();
  const view = new EditorView({
    doc: box.value,
    selection: { anchor: box.selectionStart, head: box.selectionEnd },
    extensions: [
      minimalSetup,
      lineNumbers(),
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      mode.of(support(language)),
      EditorView.contentAttributes.of({ "aria-label": "Your solution" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ],
  });
  const hadFocus = document.activeElement === box;
  box.replaceWith(view.dom);
  if (hadFocus) view.focus();

  return {
    text: () => view.state.doc.toString(),
    show(text, shownLanguage) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, effects: mode.reconfigure(support(shownLanguage)) });
    },
    markError(number, message) {
      const line = number > 0 && number <= view.state.doc.lines ? view.state.doc.line(number) : undefined;
      view.dispatch(setDiagnostics(view.state, line ? [{ from: line.from, to: line.to, severity: "error", message }] : []));
      if (line) view.dispatch({ effects: EditorView.scrollIntoView(line.from) });
    },
  };
}
