// A worker, as the page talks to it.

export class WorkerLink {
  /** @param {string} script */
  constructor(script) {
    this.worker = new Worker(script, { type: "module" });
    /** Rejects the question that is open, if there is one. @type {((error: Error) => void) | undefined} */
    this.fail = undefined;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.watchdog = undefined;
    this.hasEnded = false;
    /** Comes once no question is open. @type {Promise<unknown>} */
    this.idle = Promise.resolve();
  }

  /**
   * Sends a message, and passes each one that comes back to `listen`, until that returns true.
   * @param {object} message @param {(data: any) => boolean} listen @returns {Promise<any>}
   */
  ask(message, listen = () => true) {
    const answer = new Promise((resolve, reject) => {
      this.fail = reject;
      this.worker.onerror = (event) => this.end(new Error(event.message ?? "a script of the page could not be fetched"));
      this.worker.onmessage = ({ data }) => {
        clearTimeout(this.watchdog);
        if (data.trouble) return this.end(new Error(data.trouble));
        if (!listen(data)) return;
        this.fail = undefined;
        resolve(data);
      };
      this.worker.postMessage(message);
    });
    this.idle = answer.catch(() => {});
    return answer;
  }

  /** Ends the worker with this complaint, unless it is heard from in time. @param {number} ms @param {string} complaint */
  expectNewsWithin(ms, complaint) {
    this.watchdog = setTimeout(() => this.end(new Error(complaint)), ms);
  }

  /** @param {Error} reason What the open question fails with. */
  end(reason = new Error("its worker was ended")) {
    clearTimeout(this.watchdog);
    this.hasEnded = true;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.fail?.(reason);
  }
}
