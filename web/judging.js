// Carries batches from the judge to a worker that runs the solution, and replies back.
// Every decision on a verdict is the judge's, apart from noticing that the time is up.

/**
 * @typedef {import("./solution_worker.js").Solution} Solution
 * @typedef {{phase: string, numbers: Int32Array, startMs: number, softMs: number, hardMs: number}} Batch
 * @typedef {{answers: string[], printed: string, hasStarted: boolean, ending?: import("./solution_worker.js").Ending}} Reply
 * @typedef {(text: string, share?: number) => void} OnProgress
 */

// In JavaScript this also bounds memory, which a worker cannot measure and which can crash the tab.
/** @param {string} language */
const timeoutMs = (language) => (language === "py" ? 2000 : 500);
// Python interrupts a slow query by itself. Its worker is ended only if that takes longer than this.
const interruptMs = 1000;
// Chromium lets a busy worker run on for two seconds after it is told to end.
const dyingMs = 2100;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A worker with one promise outstanding at a time. */
class Helper {
  /** @param {string} script */
  constructor(script) {
    this.worker = new Worker(script, { type: "module" });
  }

  /**
   * Sends a message, and passes each one that comes back to `listen`, until that returns true.
   * @param {object} message @param {(data: any) => boolean} listen @returns {Promise<any>}
   */
  ask(message, listen = () => true) {
    return new Promise((resolve, reject) => {
      this.worker.onerror = (event) => reject(new Error(event.message ?? "a script of the page could not be fetched"));
      this.worker.onmessage = ({ data }) => (data.trouble ? reject(new Error(data.trouble)) : listen(data) && resolve(data));
      this.worker.postMessage(message);
    });
  }

  end() {
    this.worker.onmessage = null;
    this.worker.terminate();
  }
}

export class Judging {
  /** @param {OnProgress} onProgress */
  constructor(onProgress) {
    this.onProgress = onProgress;
    /** @type {Helper | undefined} */
    this.judge = undefined;
    /** @type {{helper: Helper, ready: Promise<unknown>, language: string} | undefined} */
    this.runner = undefined;
    /** Rejects when the check that is running is stopped. @type {Promise<never>} */
    this.stopped = new Promise(() => {});
    this.signalStop = () => {};
  }

  /** Ends the check that is running, whose promise then gives undefined. */
  stop() {
    this.signalStop();
  }

  /** @param {string} language @param {string} source @returns {Promise<any>} The report. */
  async check(language, source) {
    const stop = new Error("stopped");
    this.stopped = new Promise((_, reject) => (this.signalStop = () => reject(stop)));
    try {
      return await this.converse(language, source);
    } catch (error) {
      this.judge?.end();
      this.judge = undefined;
      this.dropRunner();
      if (error !== stop) throw error;
    }
  }

  /** @template T @param {Promise<T>} work */
  unlessStopped(work) {
    return Promise.race([work, this.stopped]);
  }

  /** @param {string} language @param {string} source */
  async converse(language, source) {
    this.onProgress("Loading the judge");
    const judge = (this.judge ??= new Helper("judge_worker.js"));
    let step = await this.unlessStopped(judge.ask({ name: "start", parts: [language, String(timeoutMs(language)), source] }));
    if (step.batch) await this.unlessStopped(this.runnerFor(step.solution.language).ready);
    const began = performance.now();
    const elapsed = () => performance.now() - began;
    while (step.batch) {
      const { answers, printed, hasStarted, ending } = await this.run(step.solution, step.batch, elapsed);
      const head = [String(Math.round(elapsed())), hasStarted ? "started" : "", ending?.verdict ?? "", ending?.message ?? "", printed];
      step = await this.unlessStopped(judge.ask({ name: "resume", parts: head.concat(answers) }));
    }
    return step.report;
  }

  /** @param {string} language */
  runnerFor(language) {
    if (this.runner?.language !== language) this.dropRunner();
    if (this.runner) return this.runner;
    const helper = new Helper("solution_worker.js");
    const ready = helper.ask({ language }, ({ share, isReady }) => {
      if (share !== undefined) this.onProgress("Loading Python", share);
      return isReady;
    });
    return (this.runner = { helper, ready, language });
  }

  dropRunner() {
    this.runner?.helper.end();
    this.runner = undefined;
  }

  /** @param {Solution} solution @param {Batch} batch @param {() => number} elapsed @returns {Promise<Reply>} */
  async run(solution, batch, elapsed) {
    /** @type {Reply} */
    const reply = { answers: [], printed: "", hasStarted: false };
    const { helper, ready } = this.runnerFor(solution.language);
    await this.unlessStopped(Promise.race([ready, sleep(batch.hardMs - elapsed())]));
    if (elapsed() >= batch.hardMs) return reply;

    const limit = timeoutMs(solution.language);
    const isPython = solution.language === "py";
    let dueAt = elapsed() + batch.startMs;
    let isExact = true; // no answer is on its way, so the next query is the one that runs
    let isDone = false;
    const done = helper.ask({ solution, numbers: batch.numbers, timeoutMs: limit }, (news) => {
      for (const answer of news.answers ?? []) reply.answers.push(answer);
      if (news.answers || news.hasStarted) dueAt = elapsed() + limit + (isPython ? interruptMs : 0);
      reply.hasStarted ||= Boolean(news.hasStarted);
      reply.printed = news.printed ?? reply.printed;
      reply.ending = news.ending;
      isExact = news.isExact ?? isExact;
      return (isDone = Boolean(news.isDone));
    });
    const isPastDeadline = () => elapsed() > batch.hardMs || (elapsed() > batch.softMs && reply.answers.length > 0);
    while (!isDone && elapsed() < dueAt && !isPastDeadline()) {
      this.onProgress(`Trying: ${batch.phase}`, (5 * reply.answers.length) / batch.numbers.length);
      await this.unlessStopped(Promise.race([done, sleep(50)]));
    }

    if (!isDone && elapsed() >= dueAt && isExact) {
      const mayWaitForInput = !reply.hasStarted && solution.runsItself;
      reply.ending = {
        verdict: mayWaitForInput ? "not-judged" : "timeout",
        message: reply.hasStarted ? `no answer came within ${limit / 1000} s` : `it was not ready within ${batch.startMs / 1000} s`,
      };
    }
    // JavaScript can leave globals behind, and a new worker costs it little. Python gets a new module.
    if (!isDone || reply.ending?.isFatal || !isPython) this.dropRunner();
    if (!isDone && !isPython) await this.unlessStopped(sleep(dyingMs));
    return reply;
  }
}
