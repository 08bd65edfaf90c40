// The one set of controls. They step through the solution's run where the query in view has one,
// and else through the right walk.
import { element, setWords } from "./elements.js";

/**
 * @typedef {{line: number, outcome: string, values: string, remark: string, point: number, isParting: boolean}} RunStep
 * @typedef {{points: number[][], lastShared: number, places: number[], keepsToWalk: boolean}} Path
 * @typedef {{query: string, steps: RunStep[], path?: Path}} Run As page_report.cpp words it.
 */

/** The index of the walk's step that is due at this step of the run. @param {Path} path @param {RunStep} step */
const placeOf = ({ places, lastShared, keepsToWalk }, { point }) => places[keepsToWalk ? point : Math.min(point, lastShared)];

export class Stepper {
  constructor() {
    /** Once the solver has loaded. @type {import("./query/walk_view.js").WalkView | undefined} */
    this.walkView = undefined;
    /** That of the code in the editor, on whatever query. @type {Run | undefined} */
    this.latestRun = undefined;
    /** Shows a step in the editor, or none. @type {(step?: RunStep) => void} */
    this.showStep = () => {};
    /** From 1. At 0, no step is chosen. */
    this.position = 0;

    element("previous").addEventListener("click", () => this.move(-1));
    element("next").addEventListener("click", () => this.move(1));
    element("slider").addEventListener("input", () => this.goTo(element("slider").valueAsNumber));
    window.addEventListener("keydown", (key) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key.key];
      const isTaken = /** @type {Element} */ (key.target).closest("textarea, select, pre, .cm-editor") || key.altKey || key.metaKey;
      if (!by || isTaken) return;
      key.preventDefault();
      this.move(by);
    });
  }

  get run() {
    const isInView = !this.walkView || this.latestRun?.query === this.walkView.walk?.query;
    return isInView ? this.latestRun : undefined;
  }

  get count() {
    return this.run?.steps.length ?? this.walkView?.steps.length ?? 0;
  }

  /** @param {Run | undefined} run */
  setRun(run) {
    if (run === this.latestRun) return;
    this.latestRun = run;
    this.restart();
  }

  /** A run opens on the round in which its path parts from the walk. */
  restart() {
    const { run } = this;
    const parts = run?.path && !run.path.keepsToWalk;
    this.goTo(run ? 1 + Math.max(parts ? run.steps.findIndex((step) => step.isParting) : 0, 0) : 0);
  }

  /** @param {number} by */
  move(by) {
    this.goTo(Math.min(Math.max(this.position + by, 1), this.count));
  }

  /** For a row of the table. @param {number} index Of a step of the walk. */
  chooseWalkStep(index) {
    const { run } = this;
    if (!run) return this.goTo(index + 1);
    const { path } = run;
    const there = run.steps.findIndex((step) => path && placeOf(path, step) === index);
    if (there >= 0) this.goTo(there + 1);
    else this.walkView?.highlight(index, path, run.steps[this.position - 1].point);
  }

  /** @param {number} position */
  goTo(position) {
    this.position = position;
    const { run, count } = this;
    const step = run?.steps[position - 1];
    this.showStep(step);
    if (step) this.walkView?.highlight(run.path ? placeOf(run.path, step) : -1, run.path, step.point);
    else this.walkView?.highlight(position - 1);
    setWords(element("position"), step ? this.runStepInWords(run, step) : (this.walkView?.stepInWords(position - 1) ?? ""));

    const [previous, next, slider] = [element("previous"), element("next"), element("slider")];
    const focused = document.activeElement;
    Object.assign(slider, { max: count, value: position, disabled: count === 0 });
    previous.disabled = position <= 1;
    next.disabled = position >= count;
    // A disabled button would lose the keyboard's place. On the other button, a held key would turn round.
    if ([previous, next].some((button) => button === focused && button.disabled)) slider.focus({ preventScroll: true });
  }

  /** @param {Run} run @param {RunStep} step */
  runStepInWords({ steps, path }, { line, outcome, remark, isParting }) {
    const round = isParting && !path?.keepsToWalk ? ", in the round in which they part" : "";
    return `Your code, step ${this.position} of ${steps.length}${round}. Line ${line}: ${outcome}. ${remark}`;
  }
}
