// The picture and the table of one query. walk.wasm does the solving, explaining and drawing.
import { add, addWords, capitalised, element, setWords } from "../elements.js";
import { drawPath } from "./path_drawing.js";

/** @typedef {{query: string, moves: number, reason: string, rows: string[][]}} Walk */

const longestRoomyPoint = "(9999, 9999)".length;

export class WalkView {
  /** @param {import("../wasm.js").Call} call @param {import("../stepper.js").Stepper} stepper */
  constructor(call, stepper) {
    this.call = call;
    this.stepper = stepper;
    /** @type {Walk | undefined} */
    this.walk = undefined;
    /** @type {string[][]} The rows of the table, from the target on. */
    this.steps = [];
    this.gridTop = 0; // 0, unless the grid is to scale

    for (const [symbol, words] of call("key")) {
      add(element("key"), "li", words).insertAdjacentHTML("afterbegin", `<svg viewBox="-10 -10 20 20" aria-hidden="true">${symbol}</svg>`);
    }
    stepper.walkView = this;
    new ResizeObserver(() => stepper.goTo(stepper.position)).observe(element("picture"));
  }

  /** @param {Walk} walk @param {number} gridTop Of the grid to use, if the query fits in it; or 0. */
  show(walk, gridTop) {
    this.walk = walk;
    this.gridTop = gridTop;
    this.steps = walk.rows.filter(([, point]) => point !== "");
    element("answer").textContent = String(walk.moves);
    setWords(element("reason"), `${capitalised(walk.reason)}.`);
    element("rows").replaceChildren();
    for (const cells of walk.rows) this.addRow(cells);
    element("scroller").classList.toggle("is-tight", this.steps.some(([, point]) => point.length > longestRoomyPoint));
    element("scroller").scrollTo(0, 0);
    this.stepper.restart();
  }

  /** @param {string[]} cells */
  addRow(cells) {
    const row = add(element("rows"), "tr");
    const index = this.steps.indexOf(cells);
    for (const cell of cells) addWords(row, "td", cell);
    if (index < 0) return; // it says what is left out
    row.dataset.step = cells[0];
    row.addEventListener("click", () => this.stepper.chooseWalkStep(index));
  }

  /**
   * Draws the picture around one step of the walk, and with the solution's path if there is one.
   * @param {number} index Of that step; any other number stands for none.
   * @param {import("../stepper.js").Path} [path] @param {number} [point] The index of the one that it holds.
   */
  highlight(index, path, point = 0) {
    if (!this.walk) return;
    const picture = element("picture");
    const frame = { width: picture.clientWidth, height: picture.clientHeight, currentStep: Math.max(index, 0), gridTop: this.gridTop };
    const { svg, gridTop } = this.call("picture", { query: this.walk.query, ...frame });
    picture.innerHTML = svg; // it is made of numbers alone, never of the user's text
    if (path) drawPath(picture.firstElementChild, path, point);
    this.gridTop = gridTop;
    picture.classList.toggle("to-scale", gridTop > 0);
    element("clicking").hidden = gridTop === 0;
    element("not-to-scale").hidden = gridTop > 0;
    element("key").classList.toggle("has-path", Boolean(path));

    for (const part of document.querySelectorAll("[data-step]")) {
      part.classList.toggle("current", part.getAttribute("data-step") === this.steps[index]?.[0]);
    }
    const [scroller, row] = [element("scroller"), /** @type {HTMLElement?} */ (document.querySelector("tr.current"))];
    if (!row) return;
    // Only as far as it must, so that a row stays under the pointer that chose it.
    const highest = row.offsetTop - element("headings").offsetHeight;
    const lowest = row.offsetTop + row.offsetHeight + 1 - scroller.clientHeight; // these sizes are rounded
    scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, lowest), highest);
  }

  /** @param {number} index */
  stepInWords(index) {
    if (this.steps.length === 0) return "This walk has no steps.";
    if (index < 0) return "Step back from the target, with these buttons or with ← and →.";
    const [number, , , , before] = this.steps[index];
    return `The right walk, step ${number} of ${this.steps[this.steps.length - 1][0]}: back to ${before}.`;
  }

  /** The crossing of grid lines that is nearest to a click, if one is near. @param {MouseEvent} click */
  pointAt({ clientX, clientY }) {
    if (this.gridTop === 0) return undefined;
    /** @param {"x" | "y"} axis @param {number} at */
    const nearest = (axis, at) => {
      const lines = [...document.querySelectorAll(`[data-${axis}]`)];
      const distances = lines.map((line) => Math.abs(line.getBoundingClientRect()[axis] - at));
      const least = Math.min(...distances);
      return least > 20 ? null : lines[distances.indexOf(least)].getAttribute(`data-${axis}`);
    };
    const [x, y] = [nearest("x", clientX), nearest("y", clientY)];
    return x === null || y === null ? undefined : [x, y];
  }
}
