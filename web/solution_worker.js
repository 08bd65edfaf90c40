// Runs a solution on batches of queries. The page may end this worker at any moment.

/**
 * @typedef {{language: string, source: string, owner: string, entry: string, runsItself: boolean, python2: boolean}} Solution
 * @typedef {{verdict: string, message: string, isFatal?: boolean}} Ending A fatal one leaves the worker unusable.
 * @typedef {{load(solution: Solution, timeoutMs: number): Promise<(query: number[]) => string>, rulingOn(error: unknown): Ending}} Runtime
 * @typedef {(print: (text: string) => void, onProgress: (share: number) => void) => Promise<Runtime>} StartRuntime
 */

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

/**
 * @param {Runtime} runtime @param {Solution} solution
 * @param {Int32Array} numbers Five a query: the last is its answer.
 * @param {number} timeoutMs
 */
async function answer(runtime, solution, numbers, timeoutMs) {
  /** @type {string[]} */
  let answers = [];
  try {
    sendsPrints = false;
    const solve = await runtime.load(solution, timeoutMs);
    send({ hasStarted: true, isExact: true });
    let sentAt = now();
    for (let at = 0; at < numbers.length; at += 5) {
      printed = "";
      sendsPrints = at === 0;
      const text = solve([numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]]);
      answers.push(text);
      if (text !== String(numbers[at + 4])) break;
      if (at < 5 * singly || answers.length === singly / 2 || now() > sentAt + sendEveryMs) {
        send({ answers, printed: "", isExact: at + 5 < 5 * singly });
        answers = [];
        sentAt = now();
      }
    }
    send({ answers, printed, isDone: true });
  } catch (error) {
    send({ answers, printed, isDone: true, ending: runtime.rulingOn(error) });
  }
}

/** @type {Runtime} */
let runtime;

self.onmessage = async ({ data: { language, solution, numbers, timeoutMs } }) => {
  if (solution) return answer(runtime, solution, numbers, timeoutMs);
  try {
    const { start } = await (language === "py" ? import("./python.js") : import("./javascript.js"));
    runtime = await start(print, (share) => send({ share }));
    send({ isReady: true });
  } catch (error) {
    send({ trouble: /** @type {Error} */ (error).message });
  }
};
export {};
