// Ends a slow query from within. To end its worker would cost seconds.

export class OutOfTime extends Error {}

export class Timer {
  ms = Infinity;
  dueAt = Infinity;
  hasFired = false;

  /** The solution's runtime asks this often, and throws something if it is so. */
  isUp() {
    return (this.hasFired ||= performance.now() >= this.dueAt);
  }

  /** A copy that records its run has the whole time for each of its marks. */
  restart() {
    if (this.dueAt < Infinity) this.dueAt = performance.now() + this.ms;
  }

  /** @param {() => string} work @param {number} ms */
  run(work, ms) {
    this.ms = ms;
    this.dueAt = performance.now() + ms;
    try {
      const answer = work();
      if (!this.hasFired) return answer; // or else the solution caught what was thrown
    } catch (error) {
      if (!this.hasFired) throw error;
    } finally {
      this.dueAt = Infinity;
      this.hasFired = false;
    }
    throw new OutOfTime();
  }
}
