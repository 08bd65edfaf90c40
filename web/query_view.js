// The query that is shown: as typed, as clicked, and as a step in the browser's history.
import { capitalised, element } from "./elements.js";
import { WalkView } from "./walk_view.js";

const pauseMs = 1000; // of typing, after which a query counts as finished

export class QueryView {
  /** @param {(name: string, parts: string[]) => any} call */
  constructor(call) {
    this.call = call;
    this.walkView = new WalkView();
    this.framing = ""; // the query whose grid is shown
    this.isTyping = false; // the newest step of the history is a query that may still grow
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.pause = undefined;

    const box = element("query");
    box.addEventListener("input", () => this.typed());
    box.addEventListener("change", () => this.finish());
    box.addEventListener("keydown", (/** @type {KeyboardEvent} */ key) => {
      if (key.key !== "Enter") return;
      key.preventDefault();
      this.finish();
    });
    element("picture").addEventListener("click", (/** @type {MouseEvent} */ click) => this.clicked(click));
    window.addEventListener("hashchange", () => this.readAddress());

    const typedWhileLoading = box.value;
    this.readAddress();
    if (typedWhileLoading) {
      box.value = typedWhileLoading;
      this.typed();
    }
  }

  /** Returns why the text is no query, and then leaves the last one in view. @param {string} text @param {boolean} keepsGrid */
  show(text, keepsGrid = false) {
    const walk = this.call("view", [text, keepsGrid ? this.framing : text]);
    if (walk.error) return walk.error;
    if (!keepsGrid) this.framing = walk.query;
    if (keepsGrid || walk.query !== this.walkView.walk?.query) this.walkView.show(walk, keepsGrid);
    return "";
  }

  /** @param {string} error */
  showError(error) {
    element("error").textContent = capitalised(error);
    element("result").hidden = error !== "";
    element("query").setAttribute("aria-invalid", String(error !== ""));
  }

  remember() {
    const address = `#${this.walkView.walk?.query.replaceAll(" ", "+")}`;
    if (address === (location.hash || "#1+2+5+4")) return;
    history[this.isTyping ? "replaceState" : "pushState"](null, "", address);
    this.isTyping = true;
  }

  typed() {
    const text = element("query").value;
    const error = this.show(text);
    this.showError("");
    if (error) this.isTyping = false;
    else this.remember();
    clearTimeout(this.pause);
    const mayBeWhole = !error || (text.match(/\d+/g) ?? []).length >= 4;
    if (mayBeWhole) this.pause = setTimeout(() => this.finish(), pauseMs);
    if (!error && text.includes("\n")) element("query").value = this.walkView.walk?.query;
  }

  finish() {
    clearTimeout(this.pause);
    this.isTyping = false;
    const text = element("query").value;
    this.showError(text.trim() === "" ? "" : this.show(text));
  }

  /** Shows a query as a step of its own. @param {string} text @param {boolean} keepsGrid */
  open(text, keepsGrid = false) {
    clearTimeout(this.pause);
    element("query").value = text;
    this.showError(this.show(text, keepsGrid));
    this.isTyping = false;
    this.remember();
    this.isTyping = false;
  }

  readAddress() {
    clearTimeout(this.pause);
    this.isTyping = false;
    element("query").value = new URLSearchParams(`q=${location.hash.slice(1)}`).get("q") || "1 2 5 4";
    this.showError(this.show(element("query").value));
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
