// Carries the judge's requests to the workers that build and run a solution, and their replies back.
// Every decision on a verdict is the judge's, apart from noticing that the time is up.
import { WorkerLink } from "./worker_link.js";
import { stored } from "../editor/storage.js";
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
// Starting Python or the compiler, and compiling, are silent, and slow on a phone or in WebKit.
const longestWorkMs = 240_000;
// Python and JavaScript interrupt a slow query by themselves. A worker is ended only if that takes longer than this.
const interruptMs = 400;
// After this much silence, the page says which query it is waiting for.
const patienceMs = 300;
// Chromium lets a busy worker run on for two seconds after it is told to end, and JavaScript's memory has no limit.
const dyingMs = 2100;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {number} bytes */
const inMegabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {string[]} texts */
const asLines = (texts) => texts.map((text) => `${text}\n`).join("");

/** @param {WorkerLink} judge @param {string} name @param {Record<string, unknown>} values */
function askJudge(judge, name, values) {
  judge.expectNewsWithin(longestScriptMs, "the download of the judge stalled");
  return judge.ask({ name, values });
}

/** The language in which the page would judge some code. @param {string} chosen @param {string} source @returns {Promise<string>} */
export async function languageOf(chosen, source) {
  const judge = new WorkerLink("judge_worker.js");
  const { language } = await askJudge(judge, "identify", { chosen, source }).catch(() => ({ language: chosen }));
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
    /** The tool that the check needs now. One that an earlier check asked for may be loading too. @type {ToolName | undefined} */
    this.wanted = undefined;
    /** The one that Stop ends. @type {WorkerLink | undefined} */
    this.stoppable = undefined;
    /** Fails once the check is stopped. Each wait races with it. @type {Promise<never>} */
    this.stopped = new Promise(() => {});
    /** @type {(error: Stopped) => void} */
    this.reject = () => {};
  }

  /** Makes the check fail with Stopped. A tool goes on loading or compiling, so that the next check need not start anew. */
  stop() {
    this.reject(new Stopped());
    this.stoppable?.end(new Stopped());
  }

  /** @template Value @param {Promise<Value>} work */
  unlessStopped(work) {
    return Promise.race([this.stopped, work]);
  }

  /** @param {string} chosen @param {string} source @param {string} [query] The only one to try. @returns {Promise<any>} The report. */
  async check(chosen, source, query) {
    this.stopped = new Promise((_, reject) => (this.reject = reject));
    this.stopped.catch(() => {});
    this.onProgress("Loading the judge");
    const judge = (await this.idleWorker("judge")) ?? (this.workers.judge = new WorkerLink("judge_worker.js"));
    /** @param {string} name @param {Record<string, unknown>} values */
    const ask = (name, values) => this.unlessStopped(askJudge(judge, name, values));
    const { language } = await ask("identify", { chosen, source });
    const queryMs = stored("query_ms") ?? languages[language].queryMs;

    let request = await ask("start", { chosen, source, query, queryMs });
    let solution;
    while (!request.report) {
      if (request.build) {
        const { errors, warnings, program } = await this.build(request.build);
        solution = { ...request.build, program };
        request = await ask("built", { errors, warnings });
      } else {
        const { answers, marks, printed, hasStarted, ending, ms } = await this.run(solution, request.batch);
        request = await ask("resume", { answers: asLines(answers), marks: asLines(marks), printed, hasStarted, ms: Math.round(ms), ...ending });
      }
    }
    return request.report;
  }

  /** It may still work for a check that was stopped. A second Stop ends that. @param {ToolName | "judge"} name */
  async idleWorker(name) {
    const worker = (this.stoppable = this.workers[name]);
    if (worker) await this.unlessStopped(worker.idle);
    this.stoppable = undefined;
    return worker?.hasEnded ? undefined : worker;
  }

  /** @param {ToolName} toolName */
  async ready(toolName) {
    this.wanted = toolName;
    return (await this.idleWorker(toolName)) ?? this.unlessStopped(this.load(toolName));
  }

  /** @param {ToolName} toolName @param {string} text @param {number} [share] */
  showProgressOf(toolName, text, share) {
    if (toolName === this.wanted) this.onProgress(text, share);
  }

  /** @param {ToolName} toolName */
  async load(toolName) {
    const again = this.workers[toolName] ? " again" : "";
    const worker = (this.workers[toolName] = new WorkerLink("solution_worker.js"));
    const name = toolName === "python" ? "Python" : "the compiler";
    worker.expectNewsWithin(longestScriptMs, "the download of a script stalled");
    await worker.ask({ toolName }, ({ loaded, total, isReady }) => {
      if (isReady) return true;
      if (loaded < total) {
        this.showProgressOf(toolName, `Loading ${name}: ${inMegabytes(loaded)} of ${inMegabytes(total)} MB`, loaded / total);
        worker.expectNewsWithin(stallMs, `the download of ${name} stalled`);
      } else {
        this.showProgressOf(toolName, `Starting ${name}${again} (${inMegabytes(total)} MB)`);
        worker.expectNewsWithin(longestWorkMs, `${name} did not start`);
      }
      return false;
    });
    return worker;
  }

  /** @param {import("./solution_worker.js").Solution} solution */
  async build(solution) {
    const { builder } = languages[solution.language];
    const worker = await this.ready(builder);
    /** @param {string} doing */
    const show = (doing) => {
      this.showProgressOf(builder, doing);
      worker.expectNewsWithin(longestWorkMs, "the compiler did not finish");
      return false;
    };
    show("Compiling");
    return this.unlessStopped(worker.ask({ solution }, ({ doing }) => !doing || show(doing)));
  }

  /** @param {Batch} batch @param {number} answered @param {number} silentMs Since the last news, if that is about the next query. */
  showTrying({ phase, numbers, queryMs }, answered, silentMs) {
    if (silentMs < patienceMs) return this.onProgress(`Trying: ${phase}`, (4 * answered) / numbers.length);
    const query = numbers.slice(4 * answered, 4 * answered + 4).join(" ");
    this.onProgress(`Waiting for its answer to ${query}`, silentMs / queryMs);
  }

  /** @param {Built} solution @param {Batch} batch @returns {Promise<Reply>} */
  async run(solution, batch) {
    const { runner } = languages[solution.language];
    const worker = (this.stoppable = await this.ready(runner));
    let clockStart = Infinity; // until the worker is prepared
    const clock = () => Math.max(performance.now() - clockStart, 0);
    worker.expectNewsWithin(longestWorkMs, "the browser did not start the program");

    /** @type {Reply} */
    const reply = { answers: [], marks: [], printed: "", hasStarted: false, ms: 0 };
    let heardAt = 0;
    let isExact = true; // no answer is on its way, so the next query is the one that runs
    let isDone = false;
    const done = worker.ask({ solution, batch }, (news) => {
      if (news.isPrepared) clockStart = performance.now();
      for (const answer of news.answers ?? []) reply.answers.push(answer);
      if (news.mark) reply.marks.push(news.mark);
      if (news.answers || news.hasStarted || news.mark) heardAt = clock();
      reply.hasStarted ||= Boolean(news.hasStarted);
      reply.printed = news.printed ?? reply.printed;
      reply.ending = news.ending;
      isExact = news.isExact ?? isExact;
      return (isDone = Boolean(news.isDone));
    });
    const allowedMs = batch.queryMs + (runner === "webassembly" ? 0 : interruptMs);
    const isOverdue = () => clock() >= (reply.hasStarted ? heardAt + allowedMs : batch.startMs);
    const isPastDeadline = () => clock() > batch.hardMs || (clock() > batch.softMs && reply.answers.length > 0);
    do {
      this.showTrying(batch, reply.answers.length, reply.hasStarted && isExact ? clock() - heardAt : 0);
      await Promise.race([done, sleep(50)]);
    } while (!isDone && !isOverdue() && !isPastDeadline());
    this.stoppable = undefined;
    reply.ms = clock();

    if (!isDone && isOverdue() && isExact) reply.ending = { verdict: "timeout" };
    // JavaScript can leave globals behind, and a new worker costs it little. The others get a new module.
    const isScript = runner === "javascript";
    if (!isDone || reply.ending?.isFatal || isScript) worker.end();
    if (!isDone && isScript) {
      this.onProgress("Waiting for the browser to end it");
      await this.unlessStopped(sleep(dyingMs));
    }
    return reply;
  }
}
