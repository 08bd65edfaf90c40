// A report of the judge, as page_report.cpp words it.
import { add, addressOf, capitalised, element } from "../elements.js";

/** @param {{sx: number, sy: number, tx: number, ty: number}} failure */
export const queryOf = ({ sx, sy, tx, ty }) => `${sx} ${sy} ${tx} ${ty}`;

/** @param {Element} place @param {string} query */
const addLink = (place, query) => add(place, "a", query, "query").setAttribute("href", addressOf(query));

/** @param {Element} region @param {string} text */
const addSentence = (region, text) => add(region, "p", capitalised(text).replace(/[^.]$/, "$&."), "sentence");

/** @param {Element} region @param {any} report */
function addFacts(region, { lesson, mistake, words }) {
  const facts = add(region, "dl");
  /** @param {string} name @param {string} text */
  const fact = (name, text = "") => (add(facts, "dt", name), add(facts, "dd", text));
  /** @param {string} name @param {string} term @param {string} sentence */
  const explained = (name, term, sentence) => {
    const place = fact(name);
    add(place, "code", term);
    add(place, "div", sentence);
  };
  if (lesson) {
    if (mistake) explained("Mistake", mistake, words.mistake);
    addLink(fact("Query"), queryOf(lesson));
    fact("Expected", String(lesson.expected));
    fact("Got", String(lesson.got ?? `no answer (${lesson.ending})`));
  }
}

/** An error may get its line only from the run. @param {Element} region @param {number} line */
export function addLine(region, line) {
  const facts = /** @type {Element} */ (region.querySelector("dl"));
  add(facts, "dt", "Line");
  add(facts, "dd", String(line));
}

/** @param {Element} region @param {any} report */
function addScorecard(region, { score, rules, words }) {
  add(region, "h4", `Kinds of query: ${score}`);
  const all = add(region, "ul", "", "rules");
  /** @type {Record<string, string>} */
  const signs = { held: "✓", broken: "✗", untried: "?" };
  for (const [name, standing] of Object.entries(rules)) add(all, "li", `${signs[standing]} ${name}`, standing).title = standing;
  if (!words) return;
  if (Object.values(rules).includes("held")) add(region, "p", `A query of a ticked kind passes, ${words.ticks}.`, "hint");
  for (const { name, query, outcome } of words.broken) {
    const rule = add(region, "div", "", "broken-rule");
    add(rule, "code", name).after(" ");
    addLink(rule, query);
    rule.append(`: ${outcome}.`);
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
  if (report.words?.kind) {
    const sentence = add(region, "p");
    for (const [index, part] of report.words.kind.split("`").entries()) add(sentence, index % 2 ? "code" : "span", part);
  }
  addFacts(region, report);
  if (report.line > 0) addLine(region, report.line);
  if (report.cause) addSentence(region, report.cause);
  if (report.quoted) add(region, "pre", report.quoted);
  if (report.notes) addSentence(region, report.notes);
  if (report.warnings?.length) {
    add(region, "h4", "The compiler warns");
    add(region, "pre", report.warnings.join("\n"), "warnings");
  }
  if (report.words?.printed) {
    add(region, "h4", "It printed");
    add(region, "pre", report.words.printed);
  }
  if (report.lesson) add(add(region, "div", "", "run"), "p", report.awaits_run ? "Following its run…" : report.words.run.none, "hint");
  if (report.words) add(region, "p", report.words.smallest, "smallest");
  if (report.rules && report.verdict !== "not-judged") addScorecard(region, report);
  if (report.arguments) addWayToCommand(region, report.arguments);
}
