// What a copy of a JavaScript solution calls to record its run, for the command and for the page. See README.md.
// Looking at a value must run no code of the solution's, so this calls no getter and looks into no proxy.
"use strict";

const longest = 4; // of an array or an object that is shown
const unset = Symbol();
const proxies = new WeakSet();

/** @param {unknown} value */
function shownNumber(value) {
  if (typeof value === "bigint") return `${value}n`;
  return value === null || ["number", "boolean", "undefined"].includes(typeof value) ? String(value) : "";
}

/** @param {any} value */
const isPlain = (value) => typeof value === "object" && value !== null && !proxies.has(value);

/** @param {any} holder @param {string} name */
function fieldOf(holder, name) {
  const field = isPlain(holder) ? Object.getOwnPropertyDescriptor(holder, name) : undefined;
  return field && "value" in field ? field.value : unset;
}

/** @param {any} value */
function shown(value) {
  if (!isPlain(value)) return shownNumber(value);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (isList && /** @type {any} */ (value).length > longest) return "";
  const names = Object.keys(value);
  const numbers = names.length > longest ? [""] : names.map((name) => shownNumber(fieldOf(value, name)));
  if (numbers.includes("")) return "";
  if (isList) return names.length === /** @type {any} */ (value).length ? `[${numbers.join(", ")}]` : "";
  const keys = names.map((name) => (/^\w+$/.test(name) ? name : JSON.stringify(name)));
  return names.length === 0 ? "" : `{${keys.map((key, index) => `${key}: ${numbers[index]}`).join(", ")}}`;
}

/** @param {string} path @param {(name: string) => unknown} lookUp Throws if a name has no value. */
function shownAt(path, lookUp) {
  const [root, ...names] = path.split(".");
  try {
    return shown(names.reduce(fieldOf, lookUp(root)));
  } catch {
    return "";
  }
}

/** @param {(mark: string) => unknown} send */
function installRecorder(send) {
  /** @param {string} edge @param {number} site @param {number} frame @param {string[]} values */
  const say = (edge, site, frame, values) => send([`${edge}${site} ${frame}`, ...values].join("\t"));
  let calls = 0;
  /** @type {Record<string, (...values: any[]) => unknown>} */
  const functions = {
    mm3609_call: () => calls++,
    mm3609_mark: (edge, site, frame, paths, lookUp) => say(edge, site, frame, paths.map((/** @type {string} */ path) => shownAt(path, lookUp))),
    mm3609_test(site, frame, _, condition) {
      say(">", site, frame, [String(Boolean(condition))]);
      return condition;
    },
    mm3609_result(site, frame, _, value) {
      say(">", site, frame, [shown(value)]);
      return value;
    },
  };
  Object.assign(globalThis, functions);
  // A proxy cannot be told by its looks, so each is noted as it is made.
  globalThis.Proxy = new Proxy(Proxy, {
    construct(Real, [target, traps]) {
      const proxy = new Real(target, traps);
      proxies.add(proxy);
      return proxy;
    },
  });
}

module.exports = { installRecorder };
