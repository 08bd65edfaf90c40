// JavaScript and TypeScript solutions, in the worker's own engine.
import { loadSolver, providedNames, rulingOn } from "../drivers/load_solver.js";

/** A syntax error, with its line. */
class CompileError extends Error {}

/** Sucrase keeps every line in place. @param {string} source @param {string} file */
async function withoutTypes(source, file) {
  const { transform } = await import("sucrase");
  try {
    return transform(source, { transforms: file.endsWith(".ts") ? ["typescript"] : [], disableESTransforms: true }).code;
  } catch (error) {
    const { loc, message } = /** @type {any} */ (error);
    throw new CompileError(`${file}:${loc?.line ?? 1}: SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`);
  }
}

/** @param {unknown} value */
function shown(value) {
  try {
    return typeof value === "object" ? JSON.stringify(value instanceof Set || value instanceof Map ? [...value] : value) : String(value);
  } catch {
    return String(value);
  }
}

/** @type {import("./solution_worker.js").StartRuntime} */
export async function start(print) {
  /** @param {unknown[]} values */
  const log = (...values) => print(`${values.map(shown).join(" ")}\n`);
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, table: log });
  let file = "";

  return {
    async load(solution) {
      file = `judged.${solution.language}`;
      const source = solution.language === "ts" ? await withoutTypes(solution.source, file) : solution.source;
      const names = Object.values(providedNames).flat();
      const needsLibraries = new RegExp(`\\b(lodash|${names.join("|")})\\b`).test(source);
      /** @type {Record<string, unknown>} */
      const libraries = needsLibraries ? (await import("./libraries.js")).default : {};
      const stream = { write: print };
      Object.assign(globalThis, { process: { stdout: stream, stderr: stream, argv: [], env: {} }, global: globalThis });
      try {
        return await loadSolver(
          {
            folder: "",
            evaluate: (code) => (0, eval)(`${code}\n//# sourceURL=judged.js`),
            // Node's own modules serve a file's tests and input, which do not count.
            require: (name) => libraries[name] ?? (/^(node:|assert|fs|readline|path|util)/.test(name) ? null : undefined),
          },
          { ...solution, source },
        );
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        await withoutTypes(solution.source, file); // unlike the engine, it tells the line
        throw new CompileError(String(error));
      }
    },
    rulingOn(error) {
      const [verdict, message] = error instanceof CompileError ? ["compile-error", error.message] : rulingOn(error, file);
      return { verdict, message, isFatal: false };
    },
  };
}
