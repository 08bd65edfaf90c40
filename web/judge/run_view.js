// The solution's own run, in the report. Its steps are radio buttons, so the arrow keys go through them.
import { add, capitalised } from "../elements.js";

/**
 * @param {Element} place @param {any} report
 * @param {(highlight: import("../editor/draft_view.js").Highlight) => void} onChoice
 */
export function showRun(place, { lesson, words }, onChoice) {
  place.replaceChildren();
  if (!lesson?.run) return void add(place, "p", words?.run.none, "hint");
  const { hint, values, remarks } = words.run;
  add(place, "h4", "What it did");
  add(place, "p", `Choose a step to highlight its line. ${capitalised(hint)}.`, "hint");
  const list = add(place, "div", "", "steps");
  list.setAttribute("role", "radiogroup");
  list.setAttribute("aria-label", "Steps of its run");
  for (const [index, { line, code, outcome }] of lesson.run.entries()) {
    if (remarks[index]) add(list, "p", remarks[index], "hint");
    const step = add(list, "label");
    const choice = Object.assign(add(step, "input"), { type: "radio", name: "step" });
    choice.addEventListener("change", () => onChoice({ line, severity: "warning", message: `${outcome}  ${values[index]}` }));
    add(step, "span", `line ${line}`, "line");
    add(step, "span", code, "code");
    const unbrokenValues = values[index].replaceAll(" = ", "\u00a0=\u00a0");
    add(add(step, "span", "", "effect"), "b", outcome).after(` ${unbrokenValues}`);
  }
  if (remarks.at(-1)) add(list, "p", remarks.at(-1), "hint");
}
