// Python solutions, in Pyodide.
import { loadPyodide } from "pyodide";
// @ts-expect-error: it has no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import environment from "../../../drivers/environment.py";
import load_solver from "../../../drivers/load_solver.py";
import own_tests from "../../../drivers/own_tests.py";
import recorder from "../../../drivers/recorder.py";
import ruling from "../../../drivers/ruling.py";
import { serveFromMemory } from "../../download.js";
import glueSource from "./glue.py";
import { OutOfTime, Timer } from "./timer.js";

const memoryLimit = 512 * 2 ** 20;

const timer = new Timer();

// Pyodide polls the first element of a buffer for a signal, and this stands in for that buffer.
const interrupts = {
  get 0() {
    const sigint = 2;
    return !timer.hasFired && timer.isUp() ? sigint : 0;
  },
  set 0(_) {}, // Pyodide clears the signal that it has taken
};

let memoryBytes = 0;

// Memory that cannot grow gives Python a MemoryError.
function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const wanted = this.buffer.byteLength + pages * 65536;
    if (wanted > memoryLimit) throw new RangeError("out of memory");
    memoryBytes = wanted;
    return grow.call(this, pages);
  };
}

/**
 * @param {import("../solution_worker.js").Console} console
 * @returns {Promise<import("../solution_worker.js").Builder & import("../solution_worker.js").Runner>}
 */
export async function start({ print, mark, onProgress }) {
  await serveFromMemory("python", onProgress);
  limitMemory();
  const python = await loadPyodide({ indexURL: new URL("python/", self.location.href).href, createPyodideModule });
  const decoder = new TextDecoder();
  /** @param {Uint8Array} bytes */
  const write = (bytes) => (print(decoder.decode(bytes)), bytes.length);
  // Python's two streams both go to standard error, since a dying Pyodide dumps its stack on the other.
  python.setStdout({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
  python.setStderr({ write });
  python.setStdin({ stdin: () => null });
  for (const [name, text] of Object.entries({ environment, load_solver, own_tests, recorder, ruling })) python.FS.writeFile(`${name}.py`, text);
  python.runPython(glueSource);
  python.pyimport("recorder").install_recorder((/** @type {string} */ text) => (timer.restart(), mark(text)));
  const { PythonError } = python.ffi; // a Pyodide that has died no longer hands this out
  const [errorsAndWarnings, freshSolver, rulingOnLast] = ["errors_and_warnings", "fresh_solver", "ruling_on_last"].map((name) => python.globals.get(name));

  python.setInterruptBuffer(/** @type {any} */ (interrupts));

  return {
    build: async ({ source, python2 }) => JSON.parse(errorsAndWarnings(source, python2)),
    async load({ source, owner, entry, python2 }, { queryMs }) {
      const solve = freshSolver(source, owner, entry, python2);
      return (query) => timer.run(() => solve(...query), queryMs);
    },
    rulingOn(error) {
      if (error instanceof OutOfTime) return { verdict: "timeout" };
      const hasFilledBrowsersStack = /call stack|too much recursion|Stack overflow/.test(String(error));
      if (hasFilledBrowsersStack) return { verdict: "not-judged", cause: "its calls nest deeper than this browser allows", isFatal: true };
      if (!(error instanceof PythonError)) return { verdict: "not-judged", cause: "the page's Python failed", quoted: String(error), isFatal: true };
      const ruling = JSON.parse(rulingOnLast());
      // What filled the memory may still be held. One huge request that was refused leaves nothing.
      const isFull = ruling.verdict === "memory-limit" && memoryBytes > memoryLimit / 4;
      return { ...ruling, isFatal: isFull };
    },
  };
}
