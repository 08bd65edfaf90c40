// Checks the syntax of JavaScript and TypeScript, and strips the types. An engine's own errors name no line.
import { parse } from "acorn";
import { transform } from "sucrase";

/** @param {import("../solution_worker.js").Solution} solution */
function compiled({ language, source }) {
  // Sucrase keeps every line in place.
  const program = language === "ts" ? transform(source, { transforms: ["typescript"], disableESTransforms: true }).code : source;
  parse(program, { ecmaVersion: "latest", allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true });
  return program;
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
