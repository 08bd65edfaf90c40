// The query that is shown: as typed, as clicked, and as a step in the browser's history.
import { element } from "../elements.js";
import { QueryHistory, queryIn } from "./query_history.js";
import { WalkView } from "./walk_view.js";

const pauseMs = 900; // of typing, after which a query counts as finished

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
  /** @param {(name: string, parts: string[]) => any} call */
  constructor(call) {
    this.call = call;
    this.walkView = new WalkView(call);
    this.history = new QueryHistory();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.pause = undefined;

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
    window.addEventListener("hashchange", () => {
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
   * @param {{isFinished?: boolean, keepsGrid?: boolean}} how @returns {string | undefined} The query.
   */
  show({ isFinished = true, keepsGrid = false } = {}) {
    const text = element("query").value;
    const walk = this.call("view", [text]);
    fitBoxToItsText();
    if (!walk.error && walk.query !== this.walkView.walk?.query) this.walkView.show(walk, keepsGrid);
    const error = isFinished && text.trim() !== "" ? (walk.error ?? "") : "";
    element("error").textContent = error;
    element("query").setAttribute("aria-invalid", String(error !== ""));
    element("result").hidden = Boolean(walk.error);
    element("outdated-walk").hidden = !walk.error || !this.walkView.walk;
    element("last-query").textContent = this.walkView.walk?.query;
    element("following").classList.toggle("outdated", Boolean(walk.error));
    return walk.query;
  }

  /** @param {boolean} isDeletion */
  typed(isDeletion) {
    const query = this.show({ isFinished: false });
    this.history.add(query);
    if (query && element("query").value.includes("\n")) element("query").value = query;
    fitBoxToItsText();
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      // What one passes while deleting is not worth an entry of its own.
      if (!isDeletion) this.endTyping();
      this.show();
    }, pauseMs);
  }

  endTyping() {
    clearTimeout(this.pause);
    this.history.close();
  }

  /** Shows a query as a step of its own. @param {string} text @param {boolean} keepsGrid */
  open(text, keepsGrid = false) {
    this.endTyping();
    element("query").value = text;
    const query = this.show({ keepsGrid });
    this.history.add(query);
    this.endTyping();
    return query;
  }

  readAddress() {
    clearTimeout(this.pause);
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
    this.open(numbers.join(" "), true);
  }
}
