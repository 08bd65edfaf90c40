// The query that is shown: as typed, as clicked, and as a step in the browser's history.
import { element } from "../elements.js";
import { QueryHistory, queryIn } from "./query_history.js";
import { WalkView } from "./walk_view.js";

// After so long without a key: the address follows; the query counts as finished; and so does one
// that was left by deleting, which is more often only on the way to another.
const addressMs = 300;
const finishedMs = 900;
const finishedByDeletingMs = 1800;

// A solution mostly fails on numbers that would be lost in the corner of a larger grid.
const closeGridTop = 6;

// Beside the editor it is in view already, but on a phone it lies below.
function bringIntoView() {
  const isInView = element("query").getBoundingClientRect().top > 0 && element("outcome").getBoundingClientRect().bottom < innerHeight / 2;
  if (!isInView) element("walk").scrollIntoView();
}

// A text of several lines takes the room of the hint, so that nothing below moves.
function fitBoxToItsText() {
  const box = element("query");
  box.style.height = "auto";
  element("hint").style.visibility = box.scrollHeight > box.clientHeight + 1 ? "hidden" : "";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

export class QueryView {
  /** @param {import("../wasm.js").Call} call @param {import("../stepper.js").Stepper} stepper */
  constructor(call, stepper) {
    this.call = call;
    this.walkView = new WalkView(call, stepper);
    this.history = new QueryHistory();
    /** @type {ReturnType<typeof setTimeout>[]} */
    this.pauses = [];

    const box = element("query");
    box.addEventListener("input", (/** @type {InputEvent} */ input) => this.typed(input.inputType?.startsWith("delete")));
    box.addEventListener("change", () => this.open(box.value));
    box.addEventListener("keydown", (/** @type {KeyboardEvent} */ key) => {
      if (key.key !== "Enter") return;
      key.preventDefault();
      // Until the query is whole, Enter stands between its numbers.
      const caret = box.selectionEnd;
      if (!this.open(box.value) && /\S$/.test(box.value.slice(0, caret))) box.setRangeText(" ", caret, caret, "end");
    });
    element("picture").addEventListener("click", (/** @type {MouseEvent} */ click) => this.clicked(click));
    document.addEventListener("click", (click) => this.followLink(click));
    window.addEventListener("popstate", () => {
      if (this.history.hasReturned()) return;
      this.readAddress();
      if (location.hash) bringIntoView();
    });

    const typedWhileLoading = box.value;
    this.readAddress();
    if (location.hash) bringIntoView();
    if (typedWhileLoading) {
      box.value = typedWhileLoading;
      this.typed(false);
    }
  }

  /**
   * Shows what is in the box. If that is no query, the last one stays, dimmed.
   * @param {{isFinished?: boolean, gridTop?: number}} how @returns {string | undefined} The query.
   */
  show({ isFinished = true, gridTop = 0 } = {}) {
    const text = element("query").value;
    const walk = this.call("view", { text });
    fitBoxToItsText();
    if (!walk.error && walk.query !== this.walkView.walk?.query) this.walkView.show(walk, gridTop);
    const error = isFinished && text.trim() !== "" ? (walk.error ?? "") : "";
    element("error").textContent = error;
    element("query").setAttribute("aria-invalid", String(error !== ""));
    element("result").hidden = Boolean(walk.error);
    element("outdated-walk").hidden = !walk.error || !this.walkView.walk;
    element("last-query").textContent = this.walkView.walk?.query;
    element("following").classList.toggle("outdated", Boolean(walk.error));
    // Whoever runs code takes the query from here.
    element("run").dataset.query = walk.isAllowed ? walk.query : "";
    element("run").hidden = !walk.error && !walk.isAllowed;
    element("not-allowed").hidden = !element("run").hidden;
    return walk.query;
  }

  /** @param {boolean} isDeletion */
  typed(isDeletion) {
    const query = this.show({ isFinished: false });
    if (query && element("query").value.includes("\n")) element("query").value = query;
    fitBoxToItsText();
    this.pauses.forEach(clearTimeout);
    this.pauses = [
      setTimeout(() => this.history.add(query, element("query").value), addressMs),
      setTimeout(() => this.show(), finishedMs),
      setTimeout(() => this.history.close(), isDeletion ? finishedByDeletingMs : finishedMs),
    ];
  }

  /** Shows a query as an entry of its own in the history. @param {string} text @param {number} gridTop */
  open(text, gridTop = 0) {
    this.pauses.forEach(clearTimeout);
    // What was being typed is this very text, or else stays behind it.
    if (text !== element("query").value) this.history.close();
    element("query").value = text;
    const query = this.show({ gridTop });
    this.history.add(query, text);
    this.history.close();
    return query;
  }

  /** @param {string} query */
  openForRun(query) {
    this.open(query, closeGridTop);
  }

  readAddress() {
    this.pauses.forEach(clearTimeout);
    element("query").value = this.history.read();
    this.show();
  }

  /** The browser would ignore a link to the address that it has already. @param {MouseEvent} click */
  followLink(click) {
    const address = /** @type {Element} */ (click.target).closest("a.query")?.getAttribute("href");
    const opensElsewhere = click.ctrlKey || click.metaKey || click.shiftKey;
    if (!address || opensElsewhere) return;
    click.preventDefault();
    this.open(queryIn(address));
    bringIntoView();
  }

  /** @param {MouseEvent} click */
  clicked(click) {
    const point = this.walkView.pointAt(click);
    if (!point || !this.walkView.walk) return;
    const numbers = this.walkView.walk.query.split(" ");
    numbers.splice(element("sets-target").checked ? 2 : 0, 2, ...point);
    this.open(numbers.join(" "), this.walkView.gridTop);
  }
}
