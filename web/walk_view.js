// The picture and the table of one query. walk.wasm does the solving, explaining and drawing.
import { add, capitalised, element } from "./elements.js";

/** @typedef {{query: string, moves: number, reason: string, plane: string, key: string, rows: string[][]}} Walk */

export class WalkView {
  constructor() {
    /** @type {Walk | undefined} */
    this.walk = undefined;
    /** @type {string[][]} The rows of the table, in the order in which the arrows lead. */
    this.steps = [];
    this.position = 0;
    element("picture").addEventListener("scroll", () => this.pinLabels());
    window.addEventListener("resize", () => this.pinLabels());
    element("previous").addEventListener("click", () => this.step(-1));
    element("next").addEventListener("click", () => this.step(1));
    window.addEventListener("keydown", (key) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key.key];
      const isTaken = /** @type {Element} */ (key.target).matches("input, textarea, #picture, #solution *") || key.altKey || key.metaKey;
      if (by && !isTaken) this.step(by);
    });
  }

  /** @param {Walk} walk @param {boolean} keepsGrid */
  show(walk, keepsGrid) {
    this.walk = walk;
    element("answer").textContent = String(walk.moves);
    element("reason").textContent = `${capitalised(walk.reason)}.`;
    const picture = element("picture");
    const { scrollLeft, scrollTop } = picture;
    // Both are made of numbers alone, never of the user's text.
    picture.innerHTML = walk.plane;
    element("key").innerHTML = walk.key;
    picture.scrollTo(keepsGrid ? scrollLeft : 0, keepsGrid ? scrollTop : picture.scrollHeight);
    this.pinLabels();
    if (!keepsGrid) this.reveal(picture.querySelector("circle[r='5.5']"));

    element("rows").replaceChildren();
    for (const cells of walk.rows) {
      const row = add(element("rows"), "tr");
      row.dataset.step = cells[0];
      for (const cell of cells) add(row, "td", cell);
    }
    element("scroller").scrollTop = 0;
    this.steps = walk.rows.filter(([, point]) => point !== "");
    if (walk.moves >= 0) this.steps.reverse();
    this.goTo(0);
  }

  // The labels of the axes stay at the edges as the plane scrolls.
  pinLabels() {
    const { scrollLeft, scrollTop, scrollHeight, clientHeight } = element("picture");
    this.axis("y")?.setAttribute("transform", `translate(${scrollLeft} 0)`);
    this.axis("x")?.setAttribute("transform", `translate(0 ${scrollTop + clientHeight - scrollHeight})`);
  }

  /** @param {"x" | "y"} name */
  axis(name) {
    return document.querySelector(`[data-axis=${name}]`);
  }

  /** The part of the picture, on the screen, that the labels do not cover. */
  openArea() {
    const { top, left } = element("picture").getBoundingClientRect();
    const right = left + element("picture").clientWidth;
    return { top, right, left: this.axis("y")?.getBoundingClientRect().right ?? 0, bottom: this.axis("x")?.getBoundingClientRect().top ?? 0 };
  }

  /** Scrolls the picture, if need be, to put a part of it in the middle. @param {Element} part */
  reveal(part) {
    const area = this.openArea();
    const box = part.getBoundingClientRect();
    const margin = 12;
    const fitsAcross = box.left > area.left + margin && box.right < area.right - margin;
    const fitsDown = box.top > area.top + margin && box.bottom < area.bottom - margin;
    element("picture").scrollBy(
      fitsAcross ? 0 : (box.left + box.right - area.left - area.right) / 2,
      fitsDown ? 0 : (box.top + box.bottom - area.top - area.bottom) / 2,
    );
    this.pinLabels();
  }

  /** @param {number} by */
  step(by) {
    this.goTo(Math.max(1, Math.min(this.position + by, this.steps.length)));
    const row = /** @type {HTMLElement?} */ (document.querySelector("tr.current"));
    if (!row) return;
    this.reveal(/** @type {Element} */ (document.querySelector("path.current")));
    const scroller = element("scroller");
    scroller.scrollTop = row.offsetTop - (scroller.clientHeight + element("headings").offsetHeight - row.offsetHeight) / 2;
    element("following").scrollIntoView({ block: "nearest" });
  }

  /** @param {number} position From 1; at 0 no step is chosen. */
  goTo(position) {
    this.position = position;
    const [number, point, , move, before] = this.steps[position - 1] ?? [];
    for (const part of document.querySelectorAll("[data-step]")) {
      part.classList.toggle("current", part.getAttribute("data-step") === number);
    }
    const moves = this.walk?.moves ?? -1;
    const forwards = `Move ${number} of ${moves}: ${move} from ${before} to ${point}.`;
    const backwards = `Step ${number} back: from ${point} to ${before}.`;
    const hint = this.steps.length === 0 ? "This walk has no steps." : "Follow the arrows with these buttons, or with ← and →.";
    element("position").textContent = number === undefined ? hint : moves >= 0 ? forwards : backwards;

    const [previous, next] = [element("previous"), element("next")];
    const focused = document.activeElement;
    previous.disabled = position <= 1;
    next.disabled = position >= this.steps.length;
    // A disabled button would lose the keyboard's place.
    const other = focused === next ? previous : focused === previous ? next : undefined;
    if (other && /** @type {HTMLButtonElement} */ (focused).disabled) (other.disabled ? element("scroller") : other).focus({ preventScroll: true });
  }

  /** The crossing of grid lines that is nearest to a click, if one is near. @param {MouseEvent} click */
  pointAt({ clientX, clientY }) {
    const area = this.openArea();
    if (clientX < area.left || clientY > area.bottom) return undefined;
    /** @param {"x" | "y"} axis @param {number} at */
    const nearest = (axis, at) => {
      const lines = [...document.querySelectorAll(`[data-${axis}]`)];
      const distances = lines.map((line) => Math.abs(line.getBoundingClientRect()[axis] - at));
      const least = Math.min(...distances);
      return least > 24 ? null : lines[distances.indexOf(least)].getAttribute(`data-${axis}`);
    };
    const [x, y] = [nearest("x", clientX), nearest("y", clientY)];
    return x === null || y === null ? undefined : [x, y];
  }
}
