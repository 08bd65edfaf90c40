// Turns judged.ts into judged.js, with each statement on its own line. Types are not checked.
"use strict";
const fs = require("fs");
const path = require("path");
const modules = /** @type {any} */ (require("module"));

/** @returns {any} TypeScript's compiler: beside the solution, beside a tsc on the PATH, or Debian's. */
function findCompiler() {
  const programs = (process.env.PATH ?? "").split(":").map((folder) => path.join(folder, "tsc"));
  const besideTsc = programs.filter(fs.existsSync).map((tsc) => path.resolve(fs.realpathSync(tsc), "../.."));
  const requireThere = modules.createRequire(path.join(process.env.SOURCE_FOLDER ?? "/", "solution.ts"));
  for (const place of ["typescript", ...besideTsc, "/usr/share/nodejs/typescript"]) {
    try {
      if (requireThere(place).transpileModule) return requireThere(place);
    } catch {
      // The next place may have it.
    }
  }
  return undefined;
}

/** @param {string} source @param {string} file */
function withoutTypes(source, file) {
  const ts = findCompiler();
  if (!ts && modules.stripTypeScriptTypes) return modules.stripTypeScriptTypes(source);
  if (!ts) throw new Error("there is no way to strip types here");
  const compilerOptions = { target: "es2022", module: "commonjs", sourceMap: true, removeComments: true };
  const result = ts.transpileModule(source, { compilerOptions, reportDiagnostics: true });
  for (const { start, code, messageText } of result.diagnostics.filter((/** @type {any} */ found) => found.file)) {
    throw new Error(`${file}:${source.slice(0, start).split("\n").length}: error TS${code}: ${messageText}`);
  }
  const map = new modules.SourceMap(JSON.parse(result.sourceMapText));
  const lines = source.split("\n").map(() => "");
  let place = 0;
  for (const [index, line] of result.outputText.split("\n").slice(0, -1).entries()) {
    place = Math.max(place, map.findEntry(index, line.search(/\S|$/)).originalLine ?? 0);
    lines[place] += line;
  }
  return lines.join("\n");
}

exports.allowRequiringTypeScript = () => {
  modules._extensions[".ts"] = (/** @type {any} */ module, /** @type {string} */ file) =>
    module._compile(withoutTypes(fs.readFileSync(file, "utf8"), file), file);
};

if (require.main === module) {
  try {
    if (process.argv[2] === "version") console.log(findCompiler()?.version ?? "");
    else fs.writeFileSync("judged.js", withoutTypes(fs.readFileSync("judged.ts", "utf8"), "judged.ts"));
  } catch (error) {
    console.error(/** @type {Error} */ (error).message);
    process.exit(1);
  }
}
