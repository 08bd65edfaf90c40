// The part of the page that takes a solution and shows its verdict.
import { add, capitalised, element } from "./elements.js";
import { Judging } from "./judging.js";
import { templates, wrongExamples } from "./templates.js";

/** @typedef {{text(): string, show(text: string, language: string): void, markError(line: number, message: string): void}} Editor */

/** Storage may be turned off, and then a draft lasts only as long as the page. @param {string} key @param {string} [value] */
function stored(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(`minmoves.${key}`, value);
    return localStorage.getItem(`minmoves.${key}`);
  } catch {
    return null;
  }
}

/** @param {{sx: number, sy: number, tx: number, ty: number}} failure */
const queryOf = ({ sx, sy, tx, ty }) => `${sx} ${sy} ${tx} ${ty}`;

/** @param {any} report */
function showReport(report) {
  const region = element("report");
  region.replaceChildren();
  add(region, "h3", report.verdict).className = report.verdict;
  const facts = add(region, "dl");
  /** @param {string} name @param {string} text */
  const fact = (name, text) => (add(facts, "dt", name), add(facts, "dd", text));
  /** @param {HTMLElement} place @param {any} failure */
  const link = (place, failure) => add(place, "a", queryOf(failure)).setAttribute("href", `#${queryOf(failure).replaceAll(" ", "+")}`);
  const { smallest, smallest_positive: positive } = report;
  if (smallest) {
    const query = fact("Query", "");
    link(query, smallest);
    add(query, "small", ` (${smallest.proven_minimal ? "the smallest, " : ""}${report.how_small})`);
    fact("Expected", String(smallest.expected));
    fact("Got", String(smallest.got ?? "no answer"));
  }
  if (report.mistake) fact("Mistake", ` ${report.lesson}`).prepend(add(region, "code", report.mistake));
  else if (report.lesson) fact("Observed", report.lesson);
  if (report.line > 0) fact("Line", String(report.line));
  if (positive) link(fact("Off the axes", ""), positive);
  const isQuoted = smallest || report.verdict === "compile-error" || report.verdict === "crash";
  if (report.message) add(region, isQuoted ? "pre" : "p", isQuoted ? report.message : capitalised(report.message));
  if (report.printed) {
    add(region, "h4", "It printed");
    add(region, "pre", report.printed);
  }
}

export class SolutionView {
  /** @param {(query: string) => void} openQuery */
  constructor(openQuery) {
    this.openQuery = openQuery;
    /** @type {Record<string, string>} */
    this.drafts = {};
    const box = element("code");
    /** @type {Editor} */
    this.editor = { text: () => box.value, show: (text) => (box.value = text), markError() {} };
    /** @type {Promise<void> | undefined} */
    this.editorLoading = undefined;
    this.judging = new Judging((text, share) => {
      element("doing").textContent = `${text}…`;
      if (share === undefined) element("progress").removeAttribute("value");
      else element("progress").value = share;
    });

    element("language").value = stored("language") ?? "py";
    if (box.value === "") this.showDraft();
    box.addEventListener("input", () => this.keepDraft());
    box.addEventListener("focus", () => this.loadEditor());
    element("language").addEventListener("change", () => this.showDraft());
    element("check").addEventListener("click", () => this.check());
    element("stop").addEventListener("click", () => this.judging.stop());
    element("example").addEventListener("click", async () => {
      await this.loadEditor(); // its history lets the draft be had back
      this.editor.show(wrongExamples[this.language], this.language);
    });
  }

  /** @returns {string} */
  get language() {
    return element("language").value;
  }

  showDraft() {
    const language = this.language;
    stored("language", language);
    this.editor.show(this.drafts[language] ?? stored(`draft.${language}`) ?? templates[language], language);
  }

  keepDraft() {
    this.drafts[this.language] = this.editor.text();
    stored(`draft.${this.language}`, this.editor.text());
  }

  loadEditor() {
    // If it cannot be fetched, the plain box serves.
    return (this.editorLoading ??= import("./editor.js").then(
      ({ replaceWithEditor }) => void (this.editor = replaceWithEditor(element("code"), this.language, () => this.keepDraft())),
      () => {},
    ));
  }

  /** @param {boolean} isRunning */
  setRunning(isRunning) {
    const [on, off] = isRunning ? [element("stop"), element("check")] : [element("check"), element("stop")];
    const hadFocus = document.activeElement === off;
    on.disabled = false;
    off.disabled = true;
    if (hadFocus) on.focus({ preventScroll: true });
    element("working").hidden = !isRunning;
  }

  async check() {
    this.setRunning(true);
    this.editor.markError(0, "");
    element("report").replaceChildren();
    try {
      const [report] = await Promise.all([this.judging.check(this.language, this.editor.text()), this.loadEditor()]);
      if (!report) return void add(element("report"), "p", "Stopped, with no verdict.");
      showReport(report);
      this.editor.markError(report.line, report.message);
      if (report.smallest) this.openQuery(queryOf(report.smallest));
    } catch (error) {
      showReport({ verdict: "not-judged", message: `${/** @type {Error} */ (error).message}. Check your connection, and try again.` });
    } finally {
      this.setRunning(false);
    }
  }
}
