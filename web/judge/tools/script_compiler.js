// Checks the syntax of JavaScript and TypeScript, and strips the types. An engine's own errors name no line.
import { parse } from "acorn";
import { transform } from "sucrase";

/** Each round of a loop, and each call of a function, calls javascript.js, which ends it when the time is up. @param {string} program @param {object} tree */
function withTicks(program, tree) {
  /** @type {[number, string][]} */
  const insertions = [];
  /** @param {any} node */
  function visit(node) {
    if (/^(While|DoWhile|For|ForIn|ForOf)Statement$/.test(node?.type)) insertions.push([node.body.start, "{mm3609_tick();"], [node.body.end, "}"]);
    if (/Function/.test(node?.type) && node.body.type === "BlockStatement") {
      const first = node.body.body.find((/** @type {any} */ statement) => !statement.directive);
      if (first) insertions.push([first.start, ";mm3609_tick();"]);
    }
    if (node?.type || Array.isArray(node)) Object.values(node).forEach(visit);
  }
  visit(tree);
  insertions.sort(([a], [b]) => b - a);
  return insertions.reduce((text, [at, inserted]) => text.slice(0, at) + inserted + text.slice(at), program);
}

/** @param {import("../solution_worker.js").Solution} solution */
function compiled({ language, source }) {
  // Sucrase keeps every line in place.
  const program = language === "ts" ? transform(source, { transforms: ["typescript"], disableESTransforms: true }).code : source;
  return withTicks(program, parse(program, { ecmaVersion: "latest", allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true }));
}

/** @returns {Promise<import("../solution_worker.js").Builder>} */
export async function start() {
  return {
    async build(solution) {
      try {
        return { errors: "", program: compiled(solution) };
      } catch (error) {
        const { loc, message } = /** @type {any} */ (error);
        if (!loc) return { errors: `the compiler failed: ${error}` };
        const lastLine = solution.source.trimEnd().split("\n").length;
        const isAtEnd = /** @type {any} */ (error).pos >= solution.source.trimEnd().length;
        const cause = isAtEnd ? "the code ends too soon, as when a bracket is left open" : message.replace(/ \(\d+:\d+\)$/, "");
        return { errors: `judged.${solution.language}:${Math.min(loc.line, lastLine)}: SyntaxError: ${cause}` };
      }
    },
  };
}
