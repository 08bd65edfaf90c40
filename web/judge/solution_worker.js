// Builds a solution, or runs it on batches of queries. The page may end this worker at any moment.

/**
 * @typedef {{language: string, source: string, owner: string, entry: string, runsItself: boolean, python2: boolean, isBare: boolean, isAlone: boolean, warningFlags: string}} Solution
 * @typedef {Solution & {program: any}} Built
 * @typedef {{phase: string, numbers: Int32Array, expected: Int32Array, mostMarks: number, startMs: number, queryMs: number, softMs: number, hardMs: number}} Batch
 *   As in src/check/judge/batch.hpp, with four numbers for each query.
 * @typedef {import("../../drivers/load_solver.js").Ruling & {isFatal?: boolean}} Ending A fatal one leaves the worker unusable.
 * @typedef {(loaded: number, total: number) => void} OnProgress In bytes.
 * @typedef {{print(text: string): void, mark(text: string): void, onProgress: OnProgress, onStage(doing: string): void}} Console
 * @typedef {{build(solution: Solution): Promise<{errors: string, warnings?: string, program?: unknown}>}} Builder
 * @typedef {{prepare?(solution: Built): Promise<void>, load(solution: Built, batch: Batch): Promise<(query: number[]) => string>, rulingOn(error: unknown): Ending}} Runner
 *   Preparing runs no code of the solution, so its time is not the solution's.
 */

/** A worker is one of these for all its life. */
const tools = {
  clang: () => import("./tools/clang.js"),
  javascript: () => import("./tools/javascript.js"),
  python: () => import("./tools/python.js"),
  scriptCompiler: () => import("./tools/script_compiler.js"),
  webassembly: () => import("./tools/webassembly.js"),
};
/** @typedef {keyof typeof tools} ToolName */

// A message for every answer would take longer than the answers. So only the first of a batch go
// singly; if a later query hangs, the judge asks again from the last answer that it has seen.
const singly = 1000;
const sendEveryMs = 50;
const keptAtEachEnd = 4000; // characters of what is printed

const send = self.postMessage.bind(self);
const now = performance.now.bind(performance);

let printed = "";
let sendsPrints = false; // the first query's are sent as they come, in case it hangs
let printsSentAt = 0;

/** @param {string} text */
function print(text) {
  printed += text;
  const isFlood = printed.length > 3 * keptAtEachEnd;
  if (isFlood) printed = `${printed.slice(0, keptAtEachEnd)}\n[…]\n${printed.slice(-keptAtEachEnd)}`;
  if (sendsPrints && (printed.length < keptAtEachEnd || now() > printsSentAt + sendEveryMs)) {
    printsSentAt = now();
    send({ printed });
  }
}

/** None are wanted until the solver is called. @type {number | undefined} */
let marksLeft;

/** Of a copy that records its run. If the solution catches what ends it, its next mark throws again. @param {string} text */
function mark(text) {
  if (marksLeft === undefined) return;
  if (marksLeft === 0) throw new Error("the recording has ended");
  marksLeft -= 1;
  send({ mark: text });
}

/** @param {Runner} runner @param {Built} solution @param {Batch} batch */
async function answer(runner, solution, batch) {
  const { numbers, expected } = batch;
  /** @type {string[]} */
  let answers = [];
  try {
    sendsPrints = false;
    marksLeft = undefined;
    await runner.prepare?.(solution);
    send({ isPrepared: true });
    const solve = await runner.load(solution, batch);
    marksLeft = batch.mostMarks;
    send({ hasStarted: true, isExact: true });
    let sentAt = now();
    for (let index = 0, at = 0; at < numbers.length; index += 1, at += 4) {
      printed = "";
      sendsPrints = index === 0;
      const text = solve([numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]]);
      answers.push(text);
      if (expected.length > 0 && text !== String(expected[index])) break;
      if (index < singly || answers.length === singly / 2 || now() > sentAt + sendEveryMs) {
        send({ answers, printed: "", isExact: index + 1 < singly });
        answers = [];
        sentAt = now();
      }
    }
    send({ answers, printed, isDone: true });
  } catch (error) {
    send({ answers, printed, isDone: true, ending: runner.rulingOn(error) });
  }
}

/** @type {any} A Builder, a Runner, or both. */
let tool;

self.onmessage = async ({ data: { toolName, solution, batch } }) => {
  try {
    if (batch) return await answer(tool, solution, batch);
    if (solution) return send(await tool.build(solution));
    const { start } = await tools[/** @type {ToolName} */ (toolName)]();
    tool = await start({ print, mark, onProgress: (loaded, total) => send({ loaded, total }), onStage: (doing) => send({ doing }) });
    send({ isReady: true });
  } catch (error) {
    send({ trouble: /** @type {Error} */ (error).message });
  }
};
export {};
