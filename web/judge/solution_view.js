// Checking a draft, and keeping its report only as long as it belongs to what is typed.
import { DraftView, nameOf } from "../editor/draft_view.js";
import { add, element } from "../elements.js";
import { Judging, Stopped } from "./judging.js";
import { addLine, addReport, queryOf } from "./report_view.js";
import { showRun } from "./run_view.js";

/** @param {string} text @param {number} [share] */
function showProgress(text, share) {
  element("doing").textContent = `${text}…`;
  if (share === undefined) element("progress").removeAttribute("value");
  else element("progress").value = share;
}

/** @param {boolean} isRunning */
function setRunning(isRunning) {
  element("check").disabled = isRunning;
  element("stop").disabled = element("working").hidden = !isRunning;
}

export class SolutionView {
  /** @param {(query: string) => void} openQuery */
  constructor(openQuery) {
    this.openQuery = openQuery;
    /** @type {{draft: import("../editor/draft.js").Draft, text: string, report: any, step?: import("../editor/draft_view.js").Highlight} | undefined} */
    this.judged = undefined;
    this.judging = new Judging(showProgress);
    this.drafts = new DraftView(() => this.judged && this.showWhetherCurrent());
    element("check").addEventListener("click", () => this.check());
    element("stop").addEventListener("click", () => this.judging.stop());
  }

  showWhetherCurrent() {
    const { draft, editor } = this.drafts;
    const judged = this.judged?.draft ?? draft;
    const isCurrent = judged.name === draft.name && this.judged?.text === editor.text();
    const isOutOfDate = this.judged !== undefined && !isCurrent;
    element("outdated-report").textContent =
      judged.name === draft.name
        ? "Out of date: the code has changed since this result."
        : `This result is for ${judged.isExample ? "the example" : "your draft"} in ${nameOf(judged.language)}, not for the code above.`;
    element("outdated-report").hidden = !isOutOfDate;
    element("findings").classList.toggle("outdated", isOutOfDate);
    editor.highlight(isCurrent ? this.highlights() : []);
  }

  /** The line that the report blames, and that of the chosen step. @returns {import("../editor/draft_view.js").Highlight[]} */
  highlights() {
    const { report, step } = this.judged ?? {};
    const blamed = { line: report.line ?? 0, severity: /** @type {const} */ ("error"), message: report.quoted };
    return step ? [blamed, step] : [blamed];
  }

  /** The verdict is shown already, and Check can be pressed again meanwhile. */
  async addRun() {
    const { judged } = this;
    const report = await this.judging.record();
    if (!judged || judged !== this.judged) return;
    if (report.line > 0 && judged.report.line === 0) {
      addLine(element("findings"), (judged.report.line = report.line));
      this.showWhetherCurrent();
    }
    showRun(element("findings").querySelector(".run"), report, judged.text, (step) => {
      judged.step = step;
      this.showWhetherCurrent();
    });
  }

  /** Gives undefined if the check was stopped. @param {string} language @param {string} text */
  async reportOn(language, text) {
    try {
      return await this.judging.check(language, text);
    } catch (error) {
      if (error instanceof Stopped) return undefined;
      const quoted = /** @type {Error} */ (error).message;
      return { verdict: "not-judged", cause: "the page could not load all that it needs. Press Check to try again.", quoted };
    }
  }

  async check() {
    const [draft, text] = [this.drafts.draft, this.drafts.editor.text()];
    setRunning(true);
    this.judged = undefined;
    this.showWhetherCurrent();
    element("findings").replaceChildren();
    this.drafts.loadEditor();

    const report = await this.reportOn(draft.language, text);
    // A button that is disabled loses the keyboard's place.
    const hasLostFocus = [document.body, element("check"), element("stop")].includes(document.activeElement);
    setRunning(false);
    if (hasLostFocus) element("check").focus({ preventScroll: true });
    if (!report) return void add(element("findings"), "p", "Stopped, with no verdict.");
    addReport(element("findings"), report);
    this.judged = { draft, text, report };
    this.showWhetherCurrent();
    if (report.lesson) this.openQuery(queryOf(report.lesson));
    if (report.awaits_run) this.addRun();
  }
}
