// A report of the judge, as page_report.cpp words it.
import { add, addWords, capitalised, element } from "../elements.js";

/** @param {string} text */
const asSentence = (text) => capitalised(text).replace(/[^.]$/, "$&.");

/** @param {Element} region @param {string} text */
const addSentence = (region, text) => text && addWords(region, "p", asSentence(text), "sentence");

/** @param {Element} region @param {string} heading @param {string} text */
function addQuotation(region, heading, text) {
  if (!text) return;
  add(region, "h4", heading);
  add(region, "pre", text);
}

/** @param {Element} region @param {any} report */
function addHowItFailed(region, { line, cause, quoted }) {
  if (line > 0) add(region, "h4", `On line ${line}`, "line");
  addSentence(region, cause);
  if (quoted) add(region, "pre", quoted);
}

/** @param {Element} region @param {string} rows Each is a name, and then points. */
function addBothPaths(region, rows) {
  const list = add(region, "dl");
  for (const [name, points] of rows.split("\n").map((row) => row.split(/ {2,}/))) {
    add(list, "dt", name);
    addWords(list, "dd", points);
  }
}

/** What happened on one query. @param {Element} place @param {any} report */
export function showLesson(place, report) {
  const { outcome, sentences, path, printed, noRun } = report.words.lesson;
  place.replaceChildren();
  addWords(place, "p", outcome, "outcome");
  for (const sentence of sentences.split("\n")) addWords(place, "p", sentence);
  if (path) addBothPaths(place, path.rows);
  addHowItFailed(place, report);
  addQuotation(place, "It printed", printed);
  if (noRun) add(place, "p", noRun, "hint");
}

/** @param {Element} region @param {any[]} kinds @param {(query: string) => void} run */
function addFailingKinds(region, kinds, run) {
  if (kinds.length === 0) return;
  add(region, "h4", "It fails on some queries where");
  const list = add(region, "ul", "", "kinds");
  for (const { kind, query, queryInWords, outcome } of kinds) {
    const row = add(list, "li");
    addWords(row, "b", kind);
    const button = addWords(row, "button", `Run ${queryInWords}`);
    button.addEventListener("click", () => run(query));
    addWords(row, "span", asSentence(outcome));
  }
}

/** @param {Element} region @param {string} commandArguments */
function addWayToCommand(region, commandArguments) {
  const steps = element("way-to-command").cloneNode(true);
  steps.removeAttribute("id");
  steps.querySelector("var").textContent = commandArguments;
  add(region, "h4", "The command can judge it");
  region.append(steps);
}

/** @param {Element} region @param {any} report @param {(query: string) => void} run */
export function showReport(region, report, run) {
  const { lesson, score = "", example = "", mistake = "", kinds = [], smallest = "" } = report.words ?? {};
  region.replaceChildren();
  const top = add(region, "div", "", "verdict");
  add(top, "h3", report.verdict, report.verdict);
  add(top, "span", score, "score");
  if (lesson) showLesson(add(region, "div", "", "lesson"), report);
  else addHowItFailed(region, report);
  addSentence(region, example);
  addSentence(region, mistake);
  addQuotation(region, "The compiler warns", report.warnings?.join("\n"));
  addFailingKinds(region, kinds, run);
  if (smallest) addWords(region, "p", smallest, "hint");
  if (report.notes) addWords(region, "p", `${capitalised(report.notes)}.`, "hint");
  if (report.arguments) addWayToCommand(region, report.arguments);
}
