// What a copy of a JavaScript solution calls to record its run, for the command and for the page. See README.md.
"use strict";

const longest = 4; // of an array that is shown

/** @param {unknown} value */
const shownNumber = (value) => (["number", "bigint", "boolean"].includes(typeof value) ? String(value) : "");

/** @param {unknown} value */
function shownResult(value) {
  const isShortList = Array.isArray(value) && value.length <= longest && value.every(shownNumber);
  if (isShortList) return `[${value.join(", ")}]`;
  return value === undefined || value === null ? String(value) : shownNumber(value);
}

/** @param {string[]} names @param {(name: string) => unknown} lookUp Throws if a name has no value. */
const valuesOf = (names, lookUp) =>
  names.map((name) => {
    try {
      return shownNumber(lookUp(name));
    } catch {
      return "";
    }
  });

/** @param {(mark: string) => unknown} send */
function installRecorder(send) {
  /** @param {string} edge @param {number} site @param {string[]} values */
  function mark(edge, site, values) {
    send([edge + site, ...values].join("\t"));
    return site;
  }
  /** @type {Record<string, (site: number, ...rest: any[]) => unknown>} */
  const calls = {
    mm3609_begin: (site, names, lookUp) => mark("<", site, valuesOf(names, lookUp)),
    mm3609_end: (site, names, lookUp) => mark(">", site, valuesOf(names, lookUp)),
    mm3609_test(site, condition) {
      mark(">", site, [String(Boolean(condition))]);
      return condition;
    },
    mm3609_result(site, value) {
      mark(">", site, [shownResult(value)]);
      return value;
    },
  };
  Object.assign(globalThis, calls);
}

module.exports = { installRecorder };
