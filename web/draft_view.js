// The editor and its drafts. Only the user's own edits overwrite a draft; see Draft.replace for the rest.
import { Draft } from "./draft.js";
import { element } from "./elements.js";
import { languageOf } from "./judging.js";
import { languages } from "./languages.js";
import { hasUnsavedValues, store, stored } from "./storage.js";

/**
 * @typedef {{line: number, severity: "error" | "warning", message: string}} Mark
 * @typedef {{text(): string, open(draft: Draft): void, replaceAll(text: string): void, mark(marks: Mark[]): void}} Editor
 */

const definesSolver = /\b(class|struct)\s+Solution\b|\b(def|int|long|function|var|let|const|func|fun|fn)\s+min_?moves\b/i;

/** @param {string} language @returns {string} */
const nameOf = (language) => element("language").querySelector(`[value=${language}]`).textContent;

export class DraftView {
  /** @param {() => void} onChange Called whenever the text or the language may have changed. */
  constructor(onChange) {
    this.onChange = onChange;
    const box = element("code");
    /** @type {Editor} */
    this.editor = {
      text: () => box.value,
      open: (draft) => void (box.value !== draft.text && (box.value = draft.text)),
      replaceAll: (text) => ((box.value = text), this.edited("")),
      mark() {},
    };
    /** @type {Promise<void> | undefined} */
    this.editorLoading = undefined;
    /** Code in another language that was just pasted, and the text before that. @type {{language: string, code: string, before: string} | undefined} */
    this.stray = undefined;

    const saved = stored("language") ?? "";
    const language = saved in languages ? saved : "py";
    const typedWhileLoading = box.value;
    this.draft = new Draft(language, stored("edited_example") === language);
    if (typedWhileLoading) this.draft.replace(typedWhileLoading);
    this.show(this.draft);

    box.addEventListener("input", (/** @type {InputEvent} */ input) => this.edited(input.data ?? ""));
    box.addEventListener("focus", () => this.loadEditor());
    element("language").addEventListener("change", () => this.choose(new Draft(element("language").value)));
    element("example").addEventListener("click", () => this.toggleExample());
    element("switch").addEventListener("click", () => this.moveStrayCode());
    element("bring-back").addEventListener("click", () => this.bringBack());
    element("discard").addEventListener("click", () => this.discard());
    // Another tab may have edited the draft. A tab that was asleep has missed the news of that.
    for (const event of ["storage", "focus", "pageshow"]) {
      window.addEventListener(event, () => this.editor.text() !== this.draft.text && this.show(this.draft));
    }
  }

  loadEditor() {
    // If it cannot be fetched, the plain box serves.
    return (this.editorLoading ??= import("./editor.js").then(
      ({ replaceWithEditor }) => {
        this.editor = replaceWithEditor(element("code"), this.draft, (inserted) => this.edited(inserted));
        this.onChange();
      },
      () => {},
    ));
  }

  /** @param {Draft} draft */
  show(draft) {
    this.draft = draft;
    this.stray = undefined;
    element("language").value = draft.language;
    this.editor.open(draft);
    this.showNotices();
    this.onChange();
  }

  /** Shows a draft, now and on the next visit. @param {Draft} draft */
  choose(draft) {
    store("language", draft.language);
    store("edited_example", "");
    this.show(draft);
  }

  showNotices() {
    const { isExample, earlier } = this.draft;
    element("example").textContent = isExample ? "Back to your draft" : "Load a wrong example";
    element("example-notice").hidden = !isExample;
    element("earlier-notice").hidden = earlier.length === 0;
    element("unsaved-notice").hidden = !hasUnsavedValues();
    element("stray-notice").hidden = !this.stray;
    if (this.stray) element("switch").textContent = `Switch to ${nameOf(this.stray.language)}`;
  }

  /** @param {string} inserted */
  edited(inserted) {
    const before = this.draft.text;
    const isWholeSolution = definesSolver.test(inserted);
    const isPastedIntoTemplate = isWholeSolution && before === languages[this.draft.language].template;
    if (isPastedIntoTemplate && this.editor.text() !== inserted) this.editor.replaceAll(inserted);
    this.draft.text = this.editor.text();
    if (this.draft.isExample) store("edited_example", this.draft.language);
    this.stray = undefined;
    this.showNotices();
    this.onChange();
    if (isWholeSolution) this.offerSwitch(inserted, before);
  }

  /** @param {string} code @param {string} before */
  async offerSwitch(code, before) {
    const { draft } = this;
    const text = draft.text;
    const language = await languageOf(draft.language, code);
    const isStillShown = draft === this.draft && text === draft.text;
    if (language === draft.language || !isStillShown) return;
    this.stray = { language, code, before };
    this.showNotices();
  }

  moveStrayCode() {
    if (!this.stray) return;
    const destination = new Draft(this.stray.language);
    destination.replace(this.stray.code);
    this.draft.text = this.stray.before;
    this.choose(destination);
  }

  toggleExample() {
    const other = new Draft(this.draft.language, !this.draft.isExample);
    if (other.isExample) other.replace(other.untouched);
    this.choose(other);
    this.loadEditor();
  }

  bringBack() {
    this.draft.bringBack();
    this.show(this.draft);
  }

  discard() {
    if (confirm(`Discard this text?\n\n${this.draft.earlier[0].slice(0, 500)}`)) this.draft.earlier = this.draft.earlier.slice(1);
    this.showNotices();
  }
}
