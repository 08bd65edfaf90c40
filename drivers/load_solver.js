// Loads a JavaScript solution as LeetCode would, for the command and for the page.
"use strict";

/** Something other than the solution is at fault. */
class CannotJudge extends Error {}
class LacksModule extends CannotJudge {}

/** @typedef {{verdict: string, quoted?: string, cause?: string, advice?: string, lacksFile?: boolean}} Ruling As in src/check/judge/verdict.hpp. */

/** The names that LeetCode provides unasked, by the package that has them. */
const providedNames = {
  lodash: ["_"],
  "@datastructures-js/queue": ["Queue"],
  "@datastructures-js/deque": ["Deque"],
  "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  "@datastructures-js/stack": ["Stack"],
  "@datastructures-js/heap": ["Heap", "MinHeap", "MaxHeap"],
  "@datastructures-js/linked-list": ["LinkedList", "LinkedListNode", "DoublyLinkedList", "DoublyLinkedListNode"],
  "@datastructures-js/set": ["EnhancedSet"],
  "@datastructures-js/binary-search-tree": ["BinarySearchTree", "AvlTree"],
  "@datastructures-js/trie": ["Trie"],
  "@datastructures-js/graph": ["Graph", "DirectedGraph"],
};

/** Built-ins that LeetCode's Node has and an older engine may lack, each with what would hold it. @type {[object, string][]} */
const newerBuiltIns = [
  [Array.prototype, "findLast findLastIndex toReversed toSorted toSpliced with"],
  [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"],
  [Object, "groupBy"],
  [Array, "fromAsync"],
  [Promise, "withResolvers"],
  [[].keys(), "drop take toArray"],
];

/** Whether the error is that this engine lacks one of those. @param {unknown} error */
function isOfNewerBuiltIn(error) {
  if (!(error instanceof TypeError || error instanceof ReferenceError)) return false;
  const [, receiver = "", name = ""] = /(\S*)\.(\w+) is not a function/.exec(String(error)) ?? [];
  const isIteratorHelper = /\.(keys|values|entries)\(\.\.\.\)$/.test(receiver) && name in Array.prototype;
  const lacksIterators = !("Iterator" in globalThis) && (isIteratorHelper || String(error).includes("Iterator is not defined"));
  return lacksIterators || newerBuiltIns.some(([holder, names]) => names.split(" ").includes(name) && !(name in holder));
}

const testFunctions = "test it describe suite expect before after beforeEach afterEach beforeAll afterAll".split(" ");
const testPackages = ["node:test", "vitest", "@jest/globals", "mocha", "chai", "bun:test", "ava", "tape"];

/** @type {any} Can be called and has every member, so that a file's own tests do nothing. */
const inert = new Proxy(function () {}, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => "" : name === "then" ? undefined : inert),
  apply: () => inert,
});

/**
 * @typedef {object} Host
 * @property {(code: string) => any} evaluate Runs a script under the name judged.js.
 * @property {(name: string) => any} require Gives undefined for a module that is not there, and null
 *   for one that may do nothing.
 * @property {string} folder
 */

/** @param {Host} host @param {boolean} isProgram */
function provideGlobals(host, isProgram) {
  const globals = /** @type {any} */ (globalThis);
  /** @param {string} name */
  const require = (name) => {
    const found = testPackages.includes(name) ? null : host.require(name);
    if (found === undefined) throw new LacksModule(`it needs ${name}, and there is no such module here`);
    return found ?? inert;
  };
  const filename = `${host.folder}/solution.js`;
  const module = { exports: {}, meta: { url: `file://${filename}`, filename, dirname: host.folder } };
  require.main = isProgram ? module : undefined;
  Object.assign(globals, { require, module, exports: module.exports, __dirname: host.folder, __filename: filename });
  for (const name of testFunctions) globals[name] = inert;
  for (const [library, names] of Object.entries(providedNames)) {
    for (const name of names) {
      /** @param {unknown} value */
      const set = (value) => Object.defineProperty(globals, name, { value, writable: true, configurable: true })[name];
      const get = () => set(name === "_" ? require(library) : require(library)[name]);
      Object.defineProperty(globals, name, { get, set, configurable: true });
    }
  }
  return module;
}

/**
 * The source within a function, one line down. The function first hands out a way to look up its names.
 * @param {string} source
 */
const wrapped = (source) => `(async function () { arguments[0]((name) => eval(name));\n${source}\n})`;

/** @param {(name: string) => any} lookUp @param {any} exported @param {string} owner @param {string} entry */
function solverIn(lookUp, exported, owner, entry) {
  /** @param {string} name */
  const declared = (name) => {
    try {
      return lookUp(name);
    } catch {
      return undefined;
    }
  };
  if (!owner && typeof declared(entry) === "function") return declared(entry);
  for (const Holder of [declared(owner || "Solution"), declared("solution"), exported]) {
    if (typeof Holder?.[entry] === "function") return Holder[entry].bind(Holder);
    const isClass = typeof Holder === "function" && Holder.prototype && (owner || Holder.prototype[entry]);
    if (isClass) return (/** @type {number[]} */ ...query) => new Holder()[entry](...query);
  }
  if (typeof exported === "function") return exported;
  throw new CannotJudge(`it defines no ${entry} that can be called`);
}

/** @param {unknown} answer */
const textOf = (answer) =>
  typeof answer === "number" || typeof answer === "bigint" ? String(answer) : (JSON.stringify(answer) ?? "undefined");

/**
 * Returns a function from a query to the text of its answer.
 * @param {Host} host
 * @param {{source: string, owner: string, entry: string, runsItself: boolean}} solution
 * @returns {Promise<(query: number[]) => string>}
 */
async function loadSolver(host, { source, owner, entry, runsItself }) {
  const module = provideGlobals(host, false);
  /** @type {(name: string) => any} */
  let lookUp = () => undefined;
  let wasCutShort = false;
  const loading = host.evaluate(wrapped(source)).call(module.exports, (/** @type {any} */ found) => (lookUp = found));
  try {
    await Promise.race([loading, undefined]); // a file that awaits its input is not waited for
  } catch (error) {
    // The file's own test run, or its wait for input, is not what is being judged.
    if (!runsItself || error instanceof CannotJudge) throw error;
    wasCutShort = true;
  }
  const solve = solverIn(lookUp, module.exports, owner, entry);
  return (query) => {
    try {
      return textOf(solve(...query));
    } catch (error) {
      const lacksLaterCode = wasCutShort && /before initialization|is not a function/.test(String(error));
      throw lacksLaterCode ? new CannotJudge(`its own run failed before all its code was loaded: ${error}`) : error;
    }
  };
}

/** @param {Host} host @param {string} source */
function runProgram(host, source) {
  return host.evaluate(wrapped(source)).call(provideGlobals(host, true).exports, () => {});
}

/**
 * For an exception that ended the solution.
 * @param {any} error @param {string} file What the message calls the solution. @returns {Ruling}
 */
function rulingOn(error, file) {
  if (error instanceof LacksModule) {
    return { verdict: "not-judged", cause: error.message, advice: "install that, or put it beside the solution", lacksFile: true };
  }
  if (error instanceof CannotJudge) return { verdict: "not-judged", cause: error.message };
  if (isOfNewerBuiltIn(error)) return { verdict: "not-judged", cause: "it needs a newer JavaScript, as in LeetCode's Node 22", quoted: String(error) };
  const lines = [...String(error?.stack).matchAll(/judged\.js:(\d+):/g)].map((place) => Number(place[1]) - 1);
  // The stack may overflow anywhere, as on entering a function. The calls that repeat are the cause.
  const isOverflow = /call stack size|too much recursion/.test(error?.message) && lines.length > 1;
  const repeats = (/** @type {number} */ line) => lines.indexOf(line) !== lines.lastIndexOf(line);
  const frames = lines.filter((line) => line > 0 && (!isOverflow || repeats(line))).map((line) => `\n    at ${file}:${line}`);
  const isOfEngine = ["RangeError", "InternalError"].includes(error?.name);
  const isOutOfMemory = isOfEngine && /allocation failed|out of memory/.test(error?.message);
  return { verdict: isOutOfMemory ? "memory-limit" : "crash", quoted: String(error) + frames.slice(0, 10).join("") };
}

module.exports = { loadSolver, runProgram, rulingOn, wrapped, providedNames };
