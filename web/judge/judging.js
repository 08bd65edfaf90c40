// Carries the judge's steps to the workers that build and run a solution, and their replies back.
// Every decision on a verdict is the judge's, apart from noticing that the time is up.
import { WorkerLink } from "./worker_link.js";
import { languages } from "./languages.js";

/**
 * @typedef {import("./solution_worker.js").ToolName} ToolName
 * @typedef {import("./solution_worker.js").Built} Built
 * @typedef {import("./solution_worker.js").Batch} Batch
 * @typedef {{answers: string[], marks: string[], printed: string, hasStarted: boolean, ms: number, ending?: import("./solution_worker.js").Ending}} Reply
 */

// A download has stalled after this much silence.
const stallMs = 15_000;
// A script shows no progress, so it gets longer.
const longestScriptMs = 30_000;
// Starting Python or the compiler, and compiling, are silent, and slow on a phone.
const longestWorkMs = 90_000;
// Python interrupts a slow query by itself. Its worker is ended only if that takes longer than this.
const interruptMs = 1000;
// Chromium lets a busy worker run on for two seconds after it is told to end, and JavaScript's memory has no limit.
const dyingMs = 2100;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {number} bytes */
const inMegabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {WorkerLink} judge @param {string} name @param {string[]} parts */
function askJudge(judge, name, parts) {
  judge.expectNewsWithin(longestScriptMs, "the download of the judge stalled");
  return judge.ask({ name, parts });
}

/** The language in which the page would judge some code. @param {string} chosen @param {string} source @returns {Promise<string>} */
export async function languageOf(chosen, source) {
  const judge = new WorkerLink("judge_worker.js");
  const { language } = await askJudge(judge, "identify", [chosen, source]).catch(() => ({ language: chosen }));
  judge.end();
  return language;
}

export class Stopped extends Error {}

export class Judging {
  /** @param {(text: string, share?: number) => void} onProgress */
  constructor(onProgress) {
    this.onProgress = onProgress;
    /** They are kept from one check to the next. @type {Partial<Record<ToolName | "judge", WorkerLink>>} */
    this.workers = {};
    this.isStopped = false;
    /** The following of a run, which may go on after its check. @type {Promise<unknown>} */
    this.recording = Promise.resolve();
  }

  /** Makes the check that is running fail with Stopped. */
  stop() {
    this.isStopped = true;
    for (const worker of Object.values(this.workers)) if (worker.fail) worker.end(new Stopped());
  }

  /** @param {string} chosen @param {string} source @returns {Promise<any>} The report. */
  async check(chosen, source) {
    this.isStopped = false;
    this.onProgress("Loading the judge");
    // To end its worker would cost more than to wait.
    await this.recording;
    if (this.isStopped) throw new Stopped();
    const judge = this.alive("judge") ?? (this.workers.judge = new WorkerLink("judge_worker.js"));
    const { language } = await askJudge(judge, "identify", [chosen, source]);
    return this.takeSteps(judge, "start", [chosen, source, String(languages[language].queryMs)]);
  }

  /** After a report that awaits its run. @returns {Promise<any>} The report with it; or an empty object. */
  record() {
    const judge = /** @type {WorkerLink} */ (this.workers.judge);
    return (this.recording = this.takeSteps(judge, "record", []).catch(() => ({})));
  }

  /** Calls the judge, and does what it asks until it gives a report. @param {WorkerLink} judge @param {string} name @param {string[]} parts */
  async takeSteps(judge, name, parts) {
    let step = await askJudge(judge, name, parts);
    let solution;
    while (!step.report) {
      if (this.isStopped) throw new Stopped();
      if (step.build) {
        const { errors, warnings = "", program } = await this.build(step.build);
        solution = { ...step.build, program };
        step = await askJudge(judge, "built", [errors, warnings]);
      } else {
        const { answers, marks, printed, hasStarted, ending, ms } = await this.run(solution, step.batch);
        const { verdict = "", cause = "", advice = "", quoted = "" } = ending ?? {};
        const head = [String(Math.round(ms)), hasStarted ? "started" : "", verdict, cause, advice, quoted, printed, marks.join("\n")];
        step = await askJudge(judge, "resume", head.concat(answers));
      }
    }
    return step.report;
  }

  /** @param {ToolName | "judge"} name */
  alive(name) {
    return this.workers[name]?.hasEnded ? undefined : this.workers[name];
  }

  /** @param {ToolName} toolName */
  async load(toolName) {
    const worker = (this.workers[toolName] = new WorkerLink("solution_worker.js"));
    const name = toolName === "python" ? "Python" : "the compiler";
    worker.expectNewsWithin(longestScriptMs, "the download of a script stalled");
    await worker.ask({ toolName }, ({ loaded, total, isReady }) => {
      if (isReady) return true;
      if (loaded < total) {
        this.onProgress(`Loading ${name}: ${inMegabytes(loaded)} of ${inMegabytes(total)} MB`, loaded / total);
        worker.expectNewsWithin(stallMs, `the download of ${name} stalled`);
      } else {
        this.onProgress(`Starting ${name} (${inMegabytes(total)} MB)`);
        worker.expectNewsWithin(longestWorkMs, `${name} did not start`);
      }
      return false;
    });
    return worker;
  }

  /** @param {import("./solution_worker.js").Solution} solution */
  async build(solution) {
    const { builder } = languages[solution.language];
    const worker = this.alive(builder) ?? (await this.load(builder));
    this.onProgress("Compiling");
    worker.expectNewsWithin(longestWorkMs, "the compiler did not finish");
    return worker.ask({ solution });
  }

  /** @param {Built} solution @param {Batch} batch @returns {Promise<Reply>} */
  async run(solution, batch) {
    const { runner } = languages[solution.language];
    const worker = this.alive(runner) ?? (await this.load(runner));
    const clockStart = performance.now();
    const clock = () => performance.now() - clockStart;

    /** @type {Reply} */
    const reply = { answers: [], marks: [], printed: "", hasStarted: false, ms: 0 };
    let dueAt = clock() + batch.startMs;
    let isExact = true; // no answer is on its way, so the next query is the one that runs
    let isDone = false;
    const done = worker.ask({ solution, batch }, (news) => {
      for (const answer of news.answers ?? []) reply.answers.push(answer);
      if (news.mark) reply.marks.push(news.mark);
      if (news.answers || news.hasStarted || news.mark) dueAt = clock() + batch.queryMs + (runner === "python" ? interruptMs : 0);
      reply.hasStarted ||= Boolean(news.hasStarted);
      reply.printed = news.printed ?? reply.printed;
      reply.ending = news.ending;
      isExact = news.isExact ?? isExact;
      return (isDone = Boolean(news.isDone));
    });
    const isPastDeadline = () => clock() > batch.hardMs || (clock() > batch.softMs && reply.answers.length > 0);
    do {
      this.onProgress(`Trying: ${batch.phase}`, (4 * reply.answers.length) / batch.numbers.length);
      await Promise.race([done, sleep(50)]);
    } while (!isDone && clock() < dueAt && !isPastDeadline());
    reply.ms = clock();

    if (!isDone && clock() >= dueAt && isExact) {
      const mayWaitForInput = !reply.hasStarted && solution.runsItself;
      reply.ending = {
        verdict: mayWaitForInput ? "not-judged" : "timeout",
        cause: reply.hasStarted ? `no answer came within ${batch.queryMs / 1000} s` : `it was not ready within ${batch.startMs / 1000} s`,
      };
    }
    // JavaScript can leave globals behind, and a new worker costs it little. The others get a new module.
    const isScript = runner === "javascript";
    const isHeld = batch.mostMarks > 0 && reply.marks.length >= batch.mostMarks;
    if (!isDone || isHeld || reply.ending?.isFatal || isScript) worker.end();
    if (!isDone && isScript) await sleep(dyingMs);
    return reply;
  }
}
