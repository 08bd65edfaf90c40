// Checking a draft, and keeping its report only as long as it belongs to what is typed.
import { DraftView, nameOf } from "../editor/draft_view.js";
import { add, element } from "../elements.js";
import { Judging, Stopped } from "./judging.js";
import { showLesson, showReport } from "./report_view.js";

/**
 * @typedef {object} Judged
 * @property {import("../editor/draft.js").Draft} draft
 * @property {string} text
 * @property {any} report
 * @property {boolean} isOfOneQuery
 * @property {any} latest The report of the query whose run is shown.
 * @property {import("../stepper.js").Run} [run]
 */

/** @param {string} text @param {number} [share] */
function showProgress(text, share) {
  element("doing").textContent = `${text}…`;
  if (share === undefined) element("progress").removeAttribute("value");
  else element("progress").value = share;
}

/** @param {boolean} isRunning */
function setRunning(isRunning) {
  element("check").disabled = element("run").disabled = isRunning;
  element("stop").disabled = element("working").hidden = !isRunning;
}

/** @param {any} report @returns {import("../stepper.js").Run | undefined} */
function runIn({ lesson, words }) {
  if (!lesson?.run) return undefined;
  const { query, steps, path } = words.lesson;
  return { query, steps, path: path ? { ...path, points: lesson.path.points } : undefined };
}

/** Each line on which it crashed, on any kind of query. @param {Judged} judged @returns {import("../editor/draft_view.js").Highlight[]} */
function faultyLines({ report, latest }) {
  /** @type {Map<number, string>} */
  const messages = new Map();
  for (const { line, outcome } of report.words?.kinds ?? []) messages.set(line, outcome);
  for (const { line = 0, quoted, cause } of [report, latest]) messages.set(line, quoted || cause);
  return [...messages].map(([line, message]) => ({ line, message }));
}

export class SolutionView {
  /** @param {import("../stepper.js").Stepper} stepper @param {(query: string) => Promise<void>} openQuery */
  constructor(stepper, openQuery) {
    this.stepper = stepper;
    this.openQuery = openQuery;
    /** @type {Judged | undefined} */
    this.judged = undefined;
    this.judging = new Judging(showProgress);
    this.drafts = new DraftView(() => this.judged && this.showWhetherCurrent());
    stepper.showStep = (step) => this.drafts.editor.showStep(step);

    element("check").addEventListener("click", () => this.check());
    element("stop").addEventListener("click", () => this.judging.stop());
    element("run").addEventListener("click", () => element("run").dataset.query && this.check(element("run").dataset.query));
    // Before the editor, which would add a line.
    window.addEventListener("keydown", (key) => {
      if (key.key !== "Enter" || !(key.ctrlKey || key.metaKey)) return;
      key.preventDefault();
      key.stopPropagation();
      this.check();
    }, { capture: true });
  }

  /** The result, if it is that of the code in the editor. */
  get current() {
    const { draft, editor } = this.drafts;
    return this.judged?.draft.name === draft.name && this.judged.text === editor.text() ? this.judged : undefined;
  }

  showWhetherCurrent() {
    const { current } = this;
    const { draft, editor } = this.drafts;
    const judged = this.judged?.draft ?? draft;
    const isOutOfDate = this.judged !== undefined && !current;
    element("outdated-report").textContent =
      judged.name === draft.name
        ? "Out of date: the code has changed since this result."
        : `This result is for ${judged.isExample ? "the example" : "your draft"} in ${nameOf(judged.language)}, not for the code in the editor.`;
    element("outdated-report").hidden = !isOutOfDate;
    element("findings").classList.toggle("outdated", isOutOfDate);
    editor.highlight(current ? faultyLines(current) : []);
    this.stepper.setRun(current?.run);
  }

  /** Gives undefined if the check was stopped. @param {string} language @param {string} text @param {string} [query] */
  async reportOn(language, text, query) {
    const focused = document.activeElement;
    setRunning(true);
    try {
      return await this.judging.check(language, text, query);
    } catch (error) {
      if (error instanceof Stopped) return undefined;
      const quoted = /** @type {Error} */ (error).message;
      return { verdict: "not-judged", cause: "the page could not load all that it needs. Press Check to try again.", quoted };
    } finally {
      // A button that is disabled loses the keyboard's place.
      const hasLostFocus = [document.body, element("check"), element("stop"), element("run")].includes(document.activeElement);
      setRunning(false);
      if (hasLostFocus) element(focused === element("run") ? "run" : "check").focus({ preventScroll: true });
    }
  }

  /** @param {string} [query] The only one to try. */
  async check(query) {
    if (element("check").disabled) return;
    const [draft, text] = [this.drafts.draft, this.drafts.editor.text()];
    // The run of one query takes the place of a full report's lesson. The rest of that still holds.
    const full = query && this.current?.report.lesson && !this.current.isOfOneQuery ? this.current : undefined;
    if (!full) {
      this.judged = undefined;
      this.showWhetherCurrent();
      element("findings").replaceChildren();
    }
    element("problem").open = false;
    const editorLoading = this.drafts.loadEditor();

    const report = await this.reportOn(draft.language, text, query);
    if (!report) return void (full || add(element("findings"), "p", "Stopped, with no verdict."));
    await editorLoading;
    const result = { latest: report, run: runIn(report) };
    if (full && report.lesson) {
      this.judged = { ...full, ...result };
      showLesson(element("findings").querySelector(".lesson"), report);
    } else {
      this.judged = { draft, text, report, isOfOneQuery: Boolean(query), ...result };
      showReport(element("findings"), report, (other) => this.check(other));
    }
    element("results").scrollTo(0, 0);
    this.showWhetherCurrent();
    if (report.lesson) this.openQuery(report.words.lesson.query);
  }
}
