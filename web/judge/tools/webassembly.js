// Runs a solution in C or C++, as clang.js has compiled it. include/driver.h is the other side.

/** What ended the program, as a verdict. */
class Ended extends Error {
  /** @param {string} verdict @param {string} cause @param {string} quoted */
  constructor(verdict, cause, quoted = "") {
    super(cause);
    this.ruling = { verdict, cause, quoted };
  }
}

/** What each of the sanitizer's checks has found, by its name. @type {Record<string, string>} */
const faults = {
  add_overflow: "signed integer overflow in an addition",
  sub_overflow: "signed integer overflow in a subtraction",
  mul_overflow: "signed integer overflow in a multiplication",
  negate_overflow: "signed integer overflow in a negation",
  divrem_overflow: "division by zero, or of the lowest integer by -1",
  shift_out_of_bounds: "a shift out of range",
  out_of_bounds: "an index out of bounds",
  missing_return: "the function ended without returning a value",
  type_mismatch_v1: "use of a null pointer",
  vla_bound_not_positive: "an array whose length is not positive",
  invalid_builtin: "zero passed to a built-in that counts bits",
  load_invalid_value: "a bool that is neither true nor false",
};

const forMessages = 4; // the descriptor

class Process {
  /** @param {import("../solution_worker.js").Console} console */
  constructor(console) {
    this.console = console;
    this.message = ""; // what the recorder has written of its next mark
    this.query = [0, 0, 0, 0];
    this.answer = "";
    /** @type {any} */
    this.exports = undefined;
  }

  /** @param {BufferSource} program */
  async instantiate(program) {
    // On a busy machine, WebKit has stalled here with the forms that give a promise.
    const module = new WebAssembly.Module(program);
    const imports = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, this.imported(name)]));
    this.exports = new WebAssembly.Instance(module, { env: imports, wasi_snapshot_preview1: imports }).exports;
  }

  /** @param {number[]} query */
  solve(query) {
    this.query = query;
    this.answer = "something that is no number";
    this.exports.__wrap_main(0, 0);
    return this.answer;
  }

  get memory() {
    return new DataView(this.exports.memory.buffer);
  }

  /** @param {number} address */
  wordAt(address) {
    return this.memory.getUint32(address, true);
  }

  /** @param {number} address @param {number} [length] Up to a zero byte, if not given. */
  textAt(address, length) {
    const bytes = new Uint8Array(this.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, length ?? bytes.indexOf(0)));
  }

  /** The recorder writes as drivers/README.md says. @param {string} text */
  takeMessage(text) {
    const [, whole] = /#(.*)\n/.exec((this.message += text)) ?? [];
    if (whole === undefined) return;
    this.message = "";
    this.console.mark(whole);
  }

  /** @param {number} descriptor @param {number} pieces Each is an address and a length. @param {number} count @param {number} result */
  write(descriptor, pieces, count, result) {
    let written = 0;
    for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
      const text = this.textAt(this.wordAt(piece), this.wordAt(piece + 4));
      if (descriptor === forMessages) this.takeMessage(text);
      else this.console.print(text);
      written += this.wordAt(piece + 4);
    }
    this.memory.setUint32(result, written, true);
  }

  /** @param {number} fileName An address. @param {number} line @param {string} fault */
  crashAt(fileName, line, fault) {
    const file = this.textAt(fileName);
    const where = file.startsWith("judged.") ? `${file}:${line}: ` : "";
    return new Ended("crash", "", `${where}runtime error: ${fault}`);
  }

  /** @param {string} name @returns {(...values: any[]) => unknown} */
  imported(name) {
    /** @param {Error} error */
    const raise = (error) => {
      throw error;
    };
    const [, check] = /^__ubsan_handle_(.*?)(_abort)?$/.exec(name) ?? [];
    if (check) return (place) => raise(this.crashAt(this.wordAt(place), this.wordAt(place + 4), faults[check]));
    /** @type {Record<string, (...values: any[]) => unknown>} */
    const supplied = {
      mm3609_query: (index) => this.query[index],
      mm3609_answer: (answer) => (this.answer = String(answer)),
      mm3609_is_out_of_memory: () => raise(new Ended("memory-limit", "it used more than 512 MB")),
      __wrap___assert_fail: (test, file, line) => raise(this.crashAt(file, line, `assert(${this.textAt(test)}) failed`)),
      proc_exit: (code) => raise(new Ended("crash", `it exited with code ${code}`)),
      fd_write: (descriptor, pieces, count, result) => this.write(descriptor, pieces, count, result),
      clock_time_get: (_, __, result) => this.memory.setBigUint64(result, BigInt(Date.now()) * 1_000_000n, true),
      random_get: (address, length) => void crypto.getRandomValues(new Uint8Array(this.memory.buffer, address, length)),
      environ_sizes_get: () => 0,
    };
    const badDescriptor = 8;
    if (name in supplied) return supplied[name];
    if (/^(fd|path)_/.test(name)) return () => badDescriptor;
    return () => raise(new Ended("not-judged", `it calls ${name}, whose code the page does not have`));
  }
}

/** @param {import("../solution_worker.js").Console} console @returns {Promise<import("../solution_worker.js").Runner>} */
export async function start(console) {
  let process = new Process(console);
  return {
    prepare: ({ program }) => (process = new Process(console)).instantiate(program),
    async load() {
      process.exports._initialize();
      return (query) => process.solve(query);
    },
    rulingOn(error) {
      if (error instanceof Ended) return error.ruling;
      if (/call stack|recursion/i.test(String(error))) return { verdict: "crash", cause: "stack overflow, as from an endless recursion" };
      if (!(error instanceof WebAssembly.RuntimeError)) return { verdict: "not-judged", cause: `this browser could not run it: ${error}` };
      const wasStopped = /unreachable/i.test(error.message);
      return { verdict: "crash", cause: wasStopped ? "it was stopped by a failed check, such as for an index out of range" : error.message };
    },
  };
}
