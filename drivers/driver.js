// Runs solution.js. Queries come on descriptor 3 and answers leave on 4.
"use strict";
const fs = require("fs");
const vm = require("vm");

const [mode, owner] = process.argv.slice(2);

function load() {
  const source = fs.readFileSync("solution.js", "utf8");
  const exported = { exports: {} };
  Object.assign(global, { require, module: exported, exports: exported.exports });
  // Output is dropped anyway, and writing it would pile up callbacks that never run.
  process.stdout.write = () => true;
  console.log = console.info = console.debug = () => {};
  // The file's own test run, or its wait for input, is not what is being judged.
  const exit = process.exit;
  process.exit = () => {
    throw new Error("the solution called process.exit");
  };
  try {
    vm.runInThisContext(source, { filename: "solution.js" });
  } catch (error) {
    if (!/stdin|readFileSync|process\.(exit|argv)|assert/.test(source) || error.code === "MODULE_NOT_FOUND") throw error;
  }
  process.exit = exit;
  return exported.exports;
}

function declared(name) {
  try {
    return vm.runInThisContext(name);
  } catch (error) {
    return undefined;
  }
}

function solverIn(exported) {
  for (const name of ["minMoves", "min_moves", "MinMoves"]) {
    for (const Owner of [declared(owner), exported]) {
      if (Owner && Owner.prototype && Owner.prototype[name]) return (...query) => new Owner()[name](...query);
      if (Owner && Owner[name]) return (...query) => Owner[name](...query);
    }
    if (typeof declared(name) === "function") return declared(name);
  }
  return typeof exported === "function" ? exported : undefined;
}

function serve() {
  const solve = solverIn(load());
  fs.writeSync(4, solve ? "ready\n" : "it defines no minMoves that can be called\n");
  for (const line of solve ? fs.readFileSync(3, "utf8").trim().split("\n") : []) {
    const answer = String(solve(...line.split(" ").map(Number)));
    fs.writeSync(4, `${answer.replace(/\s+/g, " ").trim() || "''"}\n`);
  }
}

if (mode === "program") {
  process.argv.splice(1, Infinity, require("path").resolve("solution.js"));
  require("module").runMain();
} else {
  serve();
}
