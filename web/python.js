// Python solutions, in Pyodide.
import { loadPyodide } from "pyodide";
// @ts-expect-error: it has no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import loaderSource from "../drivers/load_solver.py";

const memoryLimit = 512 * 2 ** 20;
// The command allows 250,000 frames, which the browser's own stack cannot always hold.
const recursionLimit = 10_000;

/** @param {(share: number) => void} onProgress */
function reportDownloads(onProgress) {
  const plainFetch = fetch;
  let bytes = 0;
  globalThis.fetch = async (address, options) => {
    const response = await plainFetch(address, options);
    if (!response.ok || !response.body) {
      self.postMessage({ trouble: `Python could not be fetched (status ${response.status})` });
      return response;
    }
    const counter = new TransformStream({
      transform(chunk, next) {
        onProgress((bytes += chunk.length) / PYTHON_BYTES);
        next.enqueue(chunk);
      },
    });
    // Not every host knows this type, and the browser insists on it.
    return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  };
}

class OutOfTime extends Error {}

// Interrupts a slow query, since replacing the worker would take seconds. Pyodide polls the first
// element of a buffer for a signal, and this stands in for that buffer.
class Timer {
  dueAt = Infinity;
  hasFired = false;

  get 0() {
    const sigint = 2;
    if (this.hasFired || performance.now() < this.dueAt) return 0;
    this.hasFired = true;
    return sigint;
  }

  set 0(_) {} // Pyodide clears the signal that it has taken

  /** @param {() => string} work @param {number} ms */
  run(work, ms) {
    this.dueAt = performance.now() + ms;
    this.hasFired = false;
    try {
      const answer = work();
      if (!this.hasFired) return answer; // or else the solution caught the interrupt
    } catch (error) {
      if (!this.hasFired) throw error;
    } finally {
      this.dueAt = Infinity;
    }
    throw new OutOfTime(`no answer came within ${ms / 1000} s`);
  }
}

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

/** @type {import("./solution_worker.js").StartRuntime} */
export async function start(print, onProgress) {
  reportDownloads(onProgress);
  limitMemory();
  const python = await loadPyodide({ indexURL: new URL("python/", self.location.href).href, createPyodideModule });
  const decoder = new TextDecoder();
  /** @param {Uint8Array} bytes */
  const write = (bytes) => (print(decoder.decode(bytes)), bytes.length);
  // Python's two streams both go to standard error, since a dying Pyodide dumps its stack on the other.
  python.setStdout({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
  python.setStderr({ write });
  python.setStdin({ stdin: () => null });
  python.runPython(`${loaderSource}
sys.setrecursionlimit(${recursionLimit})
sys.tracebacklimit = 0  # Pyodide formats each error, which takes seconds for thousands of frames
sys.stdout = sys.stderr = io.TextIOWrapper(io.FileIO(2, "w"), errors="replace", write_through=True)
implicit_names("")`);
  const { PythonError } = python.ffi; // a Pyodide that has died no longer hands this out
  const loadSolver = python.globals.get("load_solver");
  const rulingOnLast = python.runPython(`lambda: "\\n".join(ruling_on(sys.last_value))`);

  const timer = new Timer();
  python.setInterruptBuffer(/** @type {any} */ (timer));

  return {
    async load({ source, owner, entry, python2 }, timeoutMs) {
      python.runPython("import gc; sys.last_value = sys.last_exc = sys.last_traceback = None; gc.collect()");
      python.FS.writeFile("judged.py", source); // tracebacks quote it
      python.runPython("import linecache; linecache.clearcache()");
      const solve = loadSolver(source, owner, entry, python2);
      return (query) => timer.run(() => solve(...query), timeoutMs);
    },
    rulingOn(error) {
      if (error instanceof OutOfTime) return { verdict: "timeout", message: error.message };
      if (!(error instanceof PythonError)) {
        const isTooDeep = /call stack|recursion/i.test(String(error));
        return { verdict: "crash", message: isTooDeep ? "RecursionError: the stack is full" : String(error), isFatal: true };
      }
      const [verdict, ...lines] = rulingOnLast().split("\n");
      // What filled the memory may still be held. One huge request that was refused leaves nothing.
      const isFull = verdict === "memory-limit" && memoryBytes > memoryLimit / 4;
      // Freeing the frames of an endless recursion would overflow the browser's stack.
      const isFatal = isFull || error.type === "RecursionError";
      return { verdict, message: lines.join("\n"), isFatal };
    },
  };
}
