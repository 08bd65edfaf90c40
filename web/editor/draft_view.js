// The editor and its drafts. Whatever replaces most of a text keeps the old one to bring back,
// and a language returns to the text that was last open in it.
import { Draft } from "./draft.js";
import { element } from "../elements.js";
import { languageOf } from "../judge/judging.js";
import { languages } from "../judge/languages.js";
import { plainBox } from "./plain_box.js";
import { hasUnsavedValues, store, stored } from "./storage.js";
import { isWholeSolution } from "./whole_solution.js";

/**
 * @typedef {{line: number, message: string}} Highlight
 * @typedef {{inserted: string, removed: number, isUndo: boolean}} Edit With the count of characters that it took out.
 * @typedef {{draft: Draft, code: string, before: string, language: Promise<string>}} Pasted A solution, and the text before it.
 * @typedef {object} Editor Its methods cause no Edit.
 * @property {() => string} text
 * @property {(draft: Draft) => void} open
 * @property {(text: string) => void} replaceAll
 * @property {(faults: Highlight[]) => void} highlight
 * @property {(step?: import("../stepper.js").RunStep) => void} showStep
 * @property {() => void} focus
 */

/** @param {string} language @returns {string} */
export const nameOf = (language) => element("language").querySelector(`[value=${language}]`).textContent;

export class DraftView {
  /** @param {() => void} onChange Called whenever the text or the language may have changed. */
  constructor(onChange) {
    this.onChange = onChange;
    const box = element("code");
    this.editor = plainBox(box, (edit) => this.edited(edit));
    /** @type {Promise<void> | undefined} */
    this.editorLoading = undefined;
    /** Until the next edit. @type {Pasted | undefined} */
    this.pasted = undefined;
    /** The language of what was pasted, once that is known to be another. @type {string | undefined} */
    this.strayLanguage = undefined;
    /** By language, during this visit. @type {Map<string, Draft>} */
    this.lastOpen = new Map();

    const saved = stored("language") ?? "";
    const language = saved in languages ? saved : "py";
    const typedWhileLoading = box.value;
    this.draft = this.draftIn(language);
    if (typedWhileLoading) this.draft.replace(typedWhileLoading);
    this.show(this.draft);

    box.addEventListener("focus", () => this.loadEditor());
    element("language").addEventListener("change", () => this.chooseLanguage(element("language").value));
    element("example").addEventListener("click", () => this.toggleExample());
    // Each of these buttons may vanish once it is pressed, and would take the keyboard's place along.
    for (const [id, act] of Object.entries({
      switch: () => this.strayLanguage && this.chooseLanguage(this.strayLanguage),
      template: () => this.restoreTemplate(),
      "bring-back": () => this.bringBack(),
      discard: () => this.discard(),
    })) {
      element(id).addEventListener("click", () => (act(), this.editor.focus()));
    }
    // Another tab may have edited the draft. A tab that was asleep has missed the news of that.
    for (const event of ["storage", "focus", "pageshow"]) {
      window.addEventListener(event, () => (this.editor.text() === this.draft.text ? this.showNotices() : this.show(this.draft)));
    }
  }

  loadEditor() {
    // If it cannot be fetched, the plain box serves.
    return (this.editorLoading ??= import("./editor.js").then(
      ({ replaceWithEditor }) => {
        this.editor = replaceWithEditor(element("code"), this.draft, (edit) => this.edited(edit));
        this.onChange();
      },
      () => {},
    ));
  }

  /** @param {string} language */
  draftIn(language) {
    return this.lastOpen.get(language) ?? new Draft(language, Draft.opensExample(language));
  }

  /** @param {Draft} draft */
  show(draft) {
    this.draft = draft;
    this.lastOpen.set(draft.language, draft);
    this.pasted = this.strayLanguage = undefined;
    element("language").value = draft.language;
    this.editor.open(draft);
    this.showNotices();
    this.onChange();
  }

  /** Shows a draft, now and on the next visit. @param {Draft} draft */
  choose(draft) {
    store("language", draft.language);
    draft.isOpenExample = draft.isExample && draft.ownText.length > 0;
    this.show(draft);
  }

  showNotices() {
    const { isExample, earlier } = this.draft;
    element("example").textContent = isExample ? "Back to your draft" : "Load a wrong example";
    element("template").hidden = isExample || this.draft.text === this.draft.untouched;
    element("example-notice").hidden = !isExample;
    element("earlier-notice").hidden = earlier.length === 0;
    element("unsaved-notice").hidden = !hasUnsavedValues();
    element("stray-notice").hidden = !this.strayLanguage;
    if (this.strayLanguage) element("switch").textContent = `Switch to ${nameOf(this.strayLanguage)}`;
  }

  /** @param {Edit} edit */
  edited({ inserted, removed, isUndo }) {
    const isWhole = isWholeSolution(inserted);
    if (isWhole && this.draft.text === languages[this.draft.language].template) this.editor.replaceAll(inserted);
    const text = this.editor.text();

    // What takes the example's place is the user's own.
    const isMostlyNew = 2 * inserted.trim().length > text.trim().length && text !== this.draft.untouched;
    const leavesExample = this.draft.isExample && isMostlyNew;
    const draft = leavesExample ? new Draft(this.draft.language) : this.draft;
    const before = draft.text;
    const replacesMost = removed > 1 && 2 * removed > before.trim().length && !isUndo;
    if (leavesExample || replacesMost) draft.replace(text);
    else draft.change(text);

    if (leavesExample) this.choose(draft);
    draft.isOpenExample = draft.isExample;
    this.pasted = this.strayLanguage = undefined;
    this.showNotices();
    this.onChange();
    if (isWhole) this.offerSwitch({ draft, code: inserted, before, language: languageOf(draft.language, inserted) });
  }

  /** @param {Pasted} pasted */
  async offerSwitch(pasted) {
    this.pasted = pasted;
    const language = await pasted.language;
    if (pasted !== this.pasted || language === pasted.draft.language) return;
    this.strayLanguage = language;
    this.showNotices();
  }

  /** Code that was just pasted comes along, if it is in that language. @param {string} language */
  async chooseLanguage(language) {
    const { pasted } = this;
    this.choose(this.draftIn(language));
    if (!pasted) return;
    const [shown, textLeft] = [this.draft, pasted.draft.text];
    const isInThatLanguage = (await pasted.language) === language;
    if (!isInThatLanguage || this.draft !== shown || pasted.draft.text !== textLeft) return;
    const destination = new Draft(language);
    destination.replace(pasted.code);
    pasted.draft.change(pasted.before);
    this.choose(destination);
  }

  toggleExample() {
    const other = new Draft(this.draft.language, !this.draft.isExample);
    if (other.isExample) other.replace(other.untouched);
    this.choose(other);
    this.loadEditor();
  }

  restoreTemplate() {
    this.draft.replace(this.draft.untouched);
    this.show(this.draft);
  }

  bringBack() {
    this.draft.bringBack();
    this.show(this.draft);
  }

  discard() {
    // Another tab may change the list while the question is open.
    const [text] = this.draft.earlier;
    if (text !== undefined && confirm(`Discard this text?\n\n${text.slice(0, 500)}`)) this.draft.discard(text);
    this.showNotices();
  }
}
