// A report of the judge, as page_report.cpp words it.
import { add, addressOf, capitalised, element } from "./elements.js";

/** @param {{sx: number, sy: number, tx: number, ty: number}} failure */
export const queryOf = ({ sx, sy, tx, ty }) => `${sx} ${sy} ${tx} ${ty}`;

/** @param {Element} place @param {string} query */
const addLink = (place, query) => add(place, "a", query, "query").setAttribute("href", addressOf(query));

/** @param {Element} region @param {string} text */
const addSentence = (region, text) => add(region, "p", capitalised(text).replace(/[^.]$/, "$&."), "sentence");

/** @param {Element} region @param {any} report */
function addFacts(region, { smallest, how_small: howSmall, mistake, as_if: asIf, line }) {
  const facts = add(region, "dl");
  /** @param {string} name @param {string} text */
  const fact = (name, text = "") => (add(facts, "dt", name), add(facts, "dd", text));
  if (smallest) {
    const query = fact("Query");
    addLink(query, queryOf(smallest));
    add(query, "small", ` (${smallest.proven_minimal ? "the smallest, " : ""}${howSmall})`);
    fact("Expected", String(smallest.expected));
    fact("Got", String(smallest.got ?? "no answer"));
  }
  if (mistake) {
    const named = fact("Mistake");
    add(named, "code", mistake);
    if (asIf) add(named, "div", asIf);
  }
  if (line > 0) fact("Line", String(line));
}

/** @param {Element} region @param {any} report */
function addScorecard(region, { score, rules, broken }) {
  add(region, "h4", `Rules of the walk: ${score}`);
  const all = add(region, "ul", "", "rules");
  /** @type {Record<string, string>} */
  const signs = { held: "✓", broken: "✗", untried: "?" };
  for (const [name, standing] of Object.entries(rules)) add(all, "li", `${signs[standing]} ${name}`, standing).title = standing;
  for (const { name, sentence, query, outcome, as_if: asIf } of broken) {
    const rule = add(region, "div", "", "broken-rule");
    add(rule, "code", name);
    rule.append(` ${sentence}`);
    const evidence = add(rule, "div");
    addLink(evidence, query);
    evidence.append(`: ${outcome}. ${asIf}`);
  }
}

/** @param {Element} region @param {any} last */
function addLastSteps(region, { query, steps }) {
  addLink(add(region, "h4", "Its last steps on "), query);
  const table = add(region, "table", "", "steps");
  for (const { line, code, effect } of steps) {
    const row = add(table, "tr");
    for (const text of [`line ${line}`, code, `→ ${effect}`]) add(row, "td", text);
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

/** @param {Element} region @param {any} report */
export function addReport(region, report) {
  add(region, "h3", report.verdict, report.verdict);
  addFacts(region, report);
  if (report.cause) addSentence(region, report.cause);
  if (report.quoted) add(region, "pre", report.quoted);
  if (report.notes) addSentence(region, report.notes);
  if (report.printed) {
    add(region, "h4", "It printed");
    add(region, "pre", report.printed);
  }
  if (report.rules && report.verdict !== "not-judged") addScorecard(region, report);
  if (report.last_steps) addLastSteps(region, report.last_steps);
  if (report.arguments) addWayToCommand(region, report.arguments);
}

/** The lines to mark in the editor. @param {any} report @returns {import("./draft_view.js").Mark[]} */
export function marksOf({ last_steps: last, line, message }) {
  const steps = (last?.steps ?? []).map((/** @type {any} */ step) => ({ line: step.line, severity: "warning", message: step.effect }));
  return line > 0 ? [...steps, { line, severity: "error", message }] : steps;
}
