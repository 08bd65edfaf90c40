// Runs a solution in JavaScript, or what is left of one in TypeScript, in the worker's own engine.
import { loadSolver, rulingOn } from "../../../drivers/load_solver.js";
import { installRecorder } from "../../../drivers/recorder.js";
import libraries from "./libraries.js";
import { OutOfTime, Timer } from "./timer.js";

const ticksPerLook = 64; // at the clock, which is slow

/** As a console would show it. JSON has no Infinity, undefined or BigInt. @param {any} value @returns {string} */
function shown(value, depth = 0) {
  if (typeof value === "string") return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 3) return "…";
  if (Symbol.iterator in value && !("next" in value)) return `[${Array.from(value, (element) => shown(element, depth + 1)).join(", ")}]`;
  const members = Object.entries(value).map(([name, member]) => `${name}: ${shown(member, depth + 1)}`);
  return `{${members.join(", ")}}`;
}

/** @type {import("../../../drivers/load_solver.js").Host} */
const host = {
  folder: "",
  evaluate: (code) => (0, eval)(`${code}\n//# sourceURL=judged.js`),
  // Node's own modules serve a file's tests and input, which do not count.
  require: (name) => /** @type {any} */ (libraries)[name] ?? (/^(node:|assert|fs|readline|path|util)/.test(name) ? null : undefined),
};

/** @param {import("../solution_worker.js").Console} console @returns {Promise<import("../solution_worker.js").Runner>} */
export async function start({ print, mark }) {
  const timer = new Timer();
  let ticks = 0;
  function tick() {
    if (timer.hasFired || (++ticks % ticksPerLook === 0 && timer.isUp())) throw new OutOfTime();
  }
  installRecorder((text) => (timer.restart(), mark(text)));
  /** @param {unknown[]} values */
  const log = (...values) => print(`${values.map((value) => shown(value)).join(" ")}\n`);
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, table: log });
  const stream = { write: print };
  Object.assign(globalThis, { process: { stdout: stream, stderr: stream, argv: [], env: {} }, global: globalThis, mm3609_tick: tick });
  let file = "";

  return {
    async load(solution, { queryMs }) {
      file = `judged.${solution.language}`;
      const solve = await loadSolver(host, { ...solution, source: solution.program });
      return (query) => timer.run(() => solve(query), queryMs);
    },
    /** @param {any} error */
    rulingOn(error) {
      if (error instanceof OutOfTime) return { verdict: "timeout" };
      const hasRun = String(error?.stack).includes("judged.js");
      if (error instanceof SyntaxError && !hasRun) return { verdict: "not-judged", cause: "this browser cannot read it", quoted: String(error) };
      // WebKit's stack has no place for code that was evaluated, but its error has the line.
      if (!hasRun && error?.line && !error.sourceURL) error.stack = `judged.js:${error.line}:`;
      return rulingOn(error, file);
    },
  };
}
