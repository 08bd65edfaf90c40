// The code editor. It takes the place of a plain text box once that is first used.
import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, WidgetType, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { EditorView, minimalSetup } from "codemirror";
import { add } from "../elements.js";

// style.css has the colours, for light and dark.
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName)], class: "keyword" },
  { tag: [tags.number, tags.string, tags.bool], class: "literal" },
  { tag: tags.comment, class: "comment" },
]);

/** @type {Record<string, () => import("@codemirror/state").Extension>} */
const modes = { py: python, cpp, c: cpp, js: javascript, ts: () => javascript({ typescript: true }) };

/** What a step did, beside its line. */
class StepValues extends WidgetType {
  /** @param {import("../stepper.js").RunStep} step */
  constructor(step) {
    super();
    this.step = step;
  }

  toDOM() {
    const box = Object.assign(document.createElement("span"), { className: "step-values" });
    add(box, "b", this.step.outcome);
    for (const value of this.step.values.split(/(?<=,) (?=[^\s,]+ = )/)) add(box, "span", value).before(" ");
    return box;
  }
}

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setStep = StateEffect.define();

const currentStep = StateField.define({
  create: () => Decoration.none,
  update: (shown, { effects, docChanged }) => effects.find((effect) => effect.is(setStep))?.value ?? (docChanged ? Decoration.none : shown),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * @param {HTMLTextAreaElement} box @param {import("./draft.js").Draft} first The draft that is in the box.
 * @param {(edit: import("./draft_view.js").Edit) => void} onEdit
 * @returns {import("./draft_view.js").Editor}
 */
export function replaceWithEditor(box, first, onEdit) {
  const listener = EditorView.updateListener.of(({ docChanged, changes, transactions }) => {
    /** @param {string} kind */
    const is = (kind) => transactions.some((transaction) => transaction.isUserEvent(kind));
    if (!docChanged || is("page")) return;
    const edit = { inserted: "", removed: 0, isUndo: is("undo") };
    changes.iterChanges((from, to, _, __, text) => {
      edit.removed += to - from;
      if (is("input")) edit.inserted += text;
    });
    onEdit(edit);
  });
  /** @param {import("./draft.js").Draft} draft */
  const newState = (draft) =>
    EditorState.create({
      doc: draft.text,
      extensions: [
        minimalSetup,
        lineNumbers(),
        EditorView.lineWrapping,
        currentStep,
        keymap.of([indentWithTab]),
        indentUnit.of("    "),
        syntaxHighlighting(colours),
        modes[draft.language](),
        EditorView.contentAttributes.of({ "aria-label": "Your solution", "aria-describedby": "keys" }),
        listener,
      ],
    });

  /** Each draft has a state of its own, so that undoing never reaches into another. @type {Map<string, EditorState>} */
  const states = new Map();
  let shown = first;
  const view = new EditorView({ state: newState(first) });
  view.dispatch({ selection: { anchor: Math.min(box.selectionStart, view.state.doc.length), head: Math.min(box.selectionEnd, view.state.doc.length) } });
  const hadFocus = document.activeElement === box;
  box.replaceWith(view.dom);
  if (hadFocus) view.focus();

  /** @param {number} line */
  const hasLine = (line) => line >= 1 && line <= view.state.doc.lines;

  /** Only within the editor, and only if it must: the page stays still. @param {number} place */
  function scrollTo(place) {
    const { scrollDOM } = view;
    const { top } = view.lineBlockAt(place);
    const isInView = top >= scrollDOM.scrollTop && top + 4 * view.defaultLineHeight <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  return {
    text: () => view.state.doc.toString(),
    open(draft) {
      states.set(shown.name, view.state);
      shown = draft;
      const kept = states.get(draft.name);
      const state = kept?.doc.toString() === draft.text ? kept : newState(draft);
      if (state === view.state) return;
      // The text in the editor may become another draft's while it is being typed.
      const { doc, selection } = view.state;
      view.setState(state);
      if (doc.eq(state.doc)) view.dispatch({ selection });
    },
    replaceAll(text) {
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      if (text !== view.state.doc.toString()) view.dispatch({ changes, selection: { anchor: text.length }, userEvent: "page" });
    },
    focus: () => view.focus(),
    highlight(faults) {
      const diagnostics = faults
        .filter(({ line }) => hasLine(line))
        .map(({ line, message }) => {
          const { from, to, text } = view.state.doc.line(line);
          return { from: from + Math.max(text.search(/\S/), 0), to, severity: /** @type {const} */ ("error"), message };
        });
      view.dispatch(setDiagnostics(view.state, diagnostics));
      if (diagnostics.length > 0) scrollTo(diagnostics[diagnostics.length - 1].from);
    },
    showStep(step) {
      if (!step || !hasLine(step.line)) return view.dispatch({ effects: setStep.of(Decoration.none) });
      const { from, to } = view.state.doc.line(step.line);
      const values = Decoration.widget({ widget: new StepValues(step), side: 1 });
      view.dispatch({ effects: setStep.of(Decoration.set([Decoration.line({ class: "step-line" }).range(from), values.range(to)])) });
      scrollTo(from);
    },
  };
}
