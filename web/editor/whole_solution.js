// Telling a pasted solution, which takes the template's place, from a body that belongs inside it.

const solutionClass = /\b(class|struct|impl)\s+Solution\b/;
const solverFunction = /\b(def|int|long|function|func|fun|fn)\s+min_?moves\s*\(|\bmin_?moves\s*=\s*(function|\([^)]*\)\s*(:\s*\w+\s*)?=>)/i;

/** @param {string} line */
const indentationOf = (line) => line.search(/\S/);

/** @param {string} code From a `def` on. */
function returnsAfterDef(code) {
  const lines = code.split("\n").filter((line) => /^\s*[^\s#]/.test(line));
  const firstOfBody = lines[lines.findIndex((line) => /:\s*(#.*)?$/.test(line)) + 1] ?? "";
  return lines.some((line) => /^\s*return\b/.test(line) && indentationOf(line) < indentationOf(firstOfBody));
}

/** @param {string} code */
function returnsOutsideBraces(code) {
  let depth = 0;
  for (const [token] of code.matchAll(/\/\/.*|\/\*[^]*?\*\/|[{}]|\breturn\b/g)) {
    if (token === "return" && depth === 0) return true;
    depth += { "{": 1, "}": -1 }[token] ?? 0;
  }
  return false;
}

/** A body may define a helper of the solver's name too, but then it has a `return` of its own. @param {string} code */
export function isWholeSolution(code) {
  if (solutionClass.test(code)) return true;
  const solver = solverFunction.exec(code);
  if (!solver) return false;
  return !(solver[1] === "def" ? returnsAfterDef(code.slice(solver.index)) : returnsOutsideBraces(code));
}
