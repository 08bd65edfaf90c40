// One saved text. Each language has two: the user's draft, and the example, which may be edited too.
import { languages } from "../judge/languages.js";
import { store, stored } from "./storage.js";

export class Draft {
  /** @param {string} language @param {boolean} isExample */
  constructor(language, isExample = false) {
    this.language = language;
    this.isExample = isExample;
    this.name = isExample ? `${language}.example` : language;
    this.untouched = isExample ? languages[language].wrongExample : languages[language].template;
  }

  get text() {
    return stored(`draft.${this.name}`) ?? this.untouched;
  }

  set text(text) {
    store(`draft.${this.name}`, text);
  }

  /** The texts that were replaced, the latest first. @returns {string[]} */
  get earlier() {
    return JSON.parse(stored(`earlier.${this.name}`) ?? "[]");
  }

  set earlier(texts) {
    store(`earlier.${this.name}`, JSON.stringify(texts));
  }

  /** The text, if the user has written any. */
  get ownText() {
    return this.text === this.untouched || this.text.trim() === "" ? [] : [this.text];
  }

  /** Whether the next visit opens the example: it does while an edited one is open. @param {string} language */
  static opensExample(language) {
    return (stored("edited_example") ?? "").split(" ").includes(language);
  }

  /** @param {boolean} isOpen */
  set isOpenExample(isOpen) {
    const open = Object.keys(languages).filter((language) => (language === this.language ? isOpen : Draft.opensExample(language)));
    store("edited_example", open.join(" "));
  }

  /** For a change of most of the text. What it replaces is kept. @param {string} text */
  replace(text) {
    this.earlier = [...new Set([...this.ownText, ...this.earlier])];
    this.change(text);
  }

  /** A text that is here again, as after an undo, need not be offered. @param {string} text */
  change(text) {
    this.discard(text);
    this.text = text;
  }

  /** @param {string} text One of the earlier ones. */
  discard(text) {
    if (this.earlier.includes(text)) this.earlier = this.earlier.filter((earlier) => earlier !== text);
  }

  /** Doing this again and again goes through all the earlier texts. */
  bringBack() {
    const [text = this.text, ...others] = this.earlier;
    this.earlier = [...others, ...this.ownText];
    this.text = text;
  }
}
