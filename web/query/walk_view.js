// The picture and the table of one query. walk.wasm does the solving, explaining and drawing.
import { add, capitalised, element } from "../elements.js";

/** @typedef {{query: string, moves: number, reason: string, rows: string[][]}} Walk */

export class WalkView {
  /** @param {(name: string, parts: string[]) => any} call */
  constructor(call) {
    this.call = call;
    /** @type {Walk | undefined} */
    this.walk = undefined;
    /** @type {string[][]} The rows of the table, in the order in which the arrows lead. */
    this.steps = [];
    this.position = 0;
    this.gridTop = 0; // 0, unless the grid is to scale

    for (const [symbol, words] of call("key", [])) {
      add(element("key"), "li", words).insertAdjacentHTML("afterbegin", `<svg viewBox="-10 -10 20 20" aria-hidden="true">${symbol}</svg>`);
    }
    new ResizeObserver(() => this.goTo(this.position)).observe(element("picture"));
    // A click by the keyboard has no count of presses.
    element("previous").addEventListener("click", (/** @type {MouseEvent} */ click) => this.step(-1, click.detail > 0));
    element("next").addEventListener("click", (/** @type {MouseEvent} */ click) => this.step(1, click.detail > 0));
    window.addEventListener("keydown", (key) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key.key];
      const isTaken = /** @type {Element} */ (key.target).closest("input, textarea, select, pre, .cm-editor") || key.altKey || key.metaKey;
      if (by && !isTaken) this.step(by, false);
    });
  }

  /** @param {Walk} walk @param {boolean} keepsGrid */
  show(walk, keepsGrid) {
    this.walk = walk;
    if (!keepsGrid) this.gridTop = 0;
    element("answer").textContent = String(walk.moves);
    element("reason").textContent = `${capitalised(walk.reason)}.`;
    element("rows").replaceChildren();
    for (const cells of walk.rows) {
      const row = add(element("rows"), "tr");
      row.dataset.step = cells[0];
      for (const cell of cells) add(row, "td", cell);
    }
    element("scroller").scrollTo(0, 0);
    this.steps = walk.rows.filter(([, point]) => point !== "");
    if (walk.moves >= 0) this.steps.reverse();
    this.goTo(0);
  }

  /** @param {Walk} walk */
  draw({ query, moves }) {
    const position = Math.max(this.position, 1);
    const stepsFromTarget = moves >= 0 ? Math.max(this.steps.length - position, 0) : position - 1;
    const { clientWidth, clientHeight } = element("picture");
    const { svg, gridTop } = this.call("picture", [query, clientWidth, clientHeight, stepsFromTarget, this.gridTop].map(String));
    element("picture").innerHTML = svg; // it is made of numbers alone, never of the user's text
    this.gridTop = gridTop;
    element("picture").classList.toggle("to-scale", gridTop > 0);
    element("clicking").hidden = gridTop === 0;
    element("not-to-scale").hidden = gridTop > 0;
  }

  /** @param {number} by @param {boolean} isByPointer Then the page stays still, or the next press would miss. */
  step(by, isByPointer) {
    this.goTo(Math.max(1, Math.min(this.position + by, this.steps.length)));
    const row = /** @type {HTMLElement?} */ (document.querySelector("tr.current"));
    if (!row) return;
    const scroller = element("scroller");
    scroller.scrollTop = row.offsetTop - (scroller.clientHeight + element("headings").offsetHeight - row.offsetHeight) / 2;
    const { top, bottom } = element("picture").getBoundingClientRect();
    if (!isByPointer && (top < 0 || bottom > innerHeight)) element("following").scrollIntoView({ block: "nearest" });
  }

  /** @param {number} position From 1; at 0 no step is chosen. */
  goTo(position) {
    if (!this.walk) return;
    this.position = position;
    this.draw(this.walk);
    const [number, point, , move, before] = this.steps[position - 1] ?? [];
    for (const part of document.querySelectorAll("[data-step]")) {
      part.classList.toggle("current", part.getAttribute("data-step") === number);
    }
    const { moves } = this.walk;
    const forwards = `Move ${number} of ${moves}: ${move} from ${before} to ${point}.`;
    const backwards = `Step ${number} back: from ${point} to ${before}.`;
    const arrows = document.querySelectorAll("path[data-step]").length;
    const shown = arrows < this.steps.length ? `The picture has ${arrows} of the ${this.steps.length} steps. ` : "";
    const hint = this.steps.length === 0 ? "This walk has no steps." : `${shown}Step with these buttons, or ← and →.`;
    element("position").textContent = number === undefined ? hint : moves >= 0 ? forwards : backwards;

    const [previous, next] = [element("previous"), element("next")];
    const focused = document.activeElement;
    previous.disabled = position <= 1;
    next.disabled = position >= this.steps.length;
    // A disabled button would lose the keyboard's place. On the other button, a held key would turn round.
    if ([previous, next].some((button) => button === focused && button.disabled)) element("scroller").focus({ preventScroll: true });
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
