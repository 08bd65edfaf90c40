// The solution's own run, in the report. Its steps are radio buttons, so the arrow keys go through them.
import { add, capitalised } from "../elements.js";

const linesAround = 2;
const deepestIndentation = 6;

/** The editor is seldom on the screen together with the run. @param {Element} pane @param {string[]} lines @param {number} line */
function showLinesAround(pane, lines, line) {
  pane.replaceChildren();
  const first = Math.max(1, Math.min(line - linesAround, lines.length - 2 * linesAround));
  const shown = lines.slice(first - 1, first + 2 * linesAround);
  const margin = Math.min(...shown.filter((text) => text.trim()).map((text) => text.search(/\S/)));
  for (const [index, text] of shown.entries()) {
    add(pane, first + index === line ? "mark" : "span", `${String(first + index).padStart(3)}  ${text.slice(margin)}`);
  }
}

/**
 * @param {Element} place @param {any} report @param {string} source
 * @param {(highlight: import("../editor/draft_view.js").Highlight) => void} onChoice
 */
export function showRun(place, { lesson, words }, source, onChoice) {
  place.replaceChildren();
  if (!lesson?.run) return void add(place, "p", words?.run.none ?? "Its run is not shown: the page could not record it.", "hint");
  const { hint, remarks } = words.run;
  const lines = source.trimEnd().split("\n");
  add(place, "h4", "What it did");
  add(place, "p", `Choose a step to see its line. ${capitalised(hint)}.`, "hint");
  const pane = add(place, "pre", "", "lines");
  showLinesAround(pane, lines, lesson.run[0].line);
  const list = add(place, "div", "", "steps");
  list.setAttribute("role", "radiogroup");
  list.setAttribute("aria-label", "Steps of its run");
  for (const [index, { line, code, outcome, depth, values: named }] of lesson.run.entries()) {
    if (remarks[index]) add(list, "p", remarks[index], "hint");
    const unbrokenValues = Object.entries(named).map((pair) => pair.join(" = ").replaceAll(" ", "\u00a0")).join(", ");
    const step = add(list, "label");
    const choice = Object.assign(add(step, "input"), { type: "radio", name: "step" });
    choice.addEventListener("change", () => {
      showLinesAround(pane, lines, line);
      onChoice({ line, severity: "warning", message: `${outcome}  ${unbrokenValues}` });
    });
    add(step, "span", `line ${line}`, "line");
    add(step, "span", code, "code").style.paddingLeft = `${Math.min(depth, deepestIndentation)}em`;
    add(add(step, "span", "", "effect"), "b", outcome).after(` ${unbrokenValues}`);
  }
  if (remarks.at(-1)) add(list, "p", remarks.at(-1), "hint");
}
