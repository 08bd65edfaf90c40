// Runs judged.js, or with the argument `compile` only checks its syntax. See README.md.
"use strict";
const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");
const { createRequire } = require("module");
const { loadSolver, runProgram, rulingOn, wrapped } = require("./load_solver.js");
const { installRecorder } = require("./recorder.js");

const { MODE, OWNER = "", ENTRY = "", RUNS_ITSELF, SOURCE_FOLDER = "", BUILD_FOLDER = "" } = process.env;
const source = fs.readFileSync(path.join(BUILD_FOLDER, "judged.js"), "utf8");
const isTypeScript = fs.existsSync(path.join(BUILD_FOLDER, "judged.ts"));
const exit = process.exit;

/** @param {number} descriptor @param {string} message */
const say = (descriptor, message) => fs.writeSync(descriptor, `\n\x1e\x1f${message}\n`);

/** @type {import("./load_solver.js").Host} */
const host = {
  folder: SOURCE_FOLDER,
  evaluate: (code) => vm.runInThisContext(code, { filename: "judged.js" }),
  require(name) {
    // Beside the solution, installed for all by npm, or installed by Debian.
    for (const folder of [SOURCE_FOLDER, path.resolve(process.execPath, "../../lib")]) {
      const requireThere = createRequire(path.join(folder, "solution.js"));
      for (const candidate of [name, name.replace(/\.js$/, ".ts"), `/usr/share/nodejs/${name}`]) {
        try {
          return requireThere(candidate);
        } catch (error) {
          if (!/MODULE_NOT_FOUND|ERR_REQUIRE_ESM/.test(/** @type {any} */ (error).code)) throw error;
        }
      }
    }
    return undefined;
  },
};

function checkSyntax() {
  try {
    new vm.Script(wrapped(source), { filename: "judged.js", lineOffset: -1 });
  } catch (error) {
    const [place, ...rest] = String(/** @type {Error} */ (error).stack).split("\n    at ")[0].split("\n");
    const isOurs = Number(place.split(":")[1]) >= source.split("\n").length;
    console.error(isOurs ? `${error}: a bracket is left open` : [place, ...rest].join("\n"));
    exit(1);
  }
}

// Node's own streams wait for the event loop, which a solution that hangs never returns to.
function printAtOnce() {
  /** @param {string | Uint8Array} text */
  const write = (text) => fs.writeSync(1, Buffer.from(text)) >= 0;
  /** @param {unknown[]} values */
  const log = (...values) => write(`${util.format(...values)}\n`);
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log });
  for (const name of ["stdout", "stderr"]) {
    const stream = new (require("stream").Writable)();
    Object.defineProperty(process, name, { value: Object.assign(stream, { write, fd: 1 }) });
  }
}

async function serve() {
  printAtOnce();
  installRecorder((mark) => say(4, `#${mark}`));
  process.exit = () => {
    throw new Error("the solution called process.exit");
  };
  const solve = await loadSolver(host, { source, owner: OWNER, entry: ENTRY, runsItself: RUNS_ITSELF === "yes" });
  say(4, "ready");
  for (const line of fs.readFileSync(3, "utf8").trim().split("\n")) say(4, `=${solve(line.split(" ").map(Number))}`);
  exit(0);
}

// The sandbox closes the list of users, which Node would read for this.
require("os").userInfo = /** @type {any} */ (() => ({ username: process.env.USER, homedir: process.env.HOME }));
if (isTypeScript) require("./strip_types.js").allowRequiringTypeScript();
if (process.argv[2] === "compile") {
  checkSyntax();
} else {
  (MODE === "call" ? serve() : runProgram(host, source)).catch((/** @type {any} */ error) => {
    const { verdict, quoted = "", cause = "", advice = "", lacksFile } = rulingOn(error, isTypeScript ? "judged.ts" : "judged.js");
    say(2, `cause ${cause}`);
    say(2, `advice ${advice}`);
    if (error?.syscall) say(2, `errno ${-error.errno}`);
    if (lacksFile) say(2, "lacks-file");
    say(2, `${verdict}\n${quoted}`);
    exit(1);
  });
}
