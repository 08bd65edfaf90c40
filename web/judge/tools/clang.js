// Compiles C and C++ to WebAssembly, which webassembly.js runs.
import recorder from "../../../drivers/recorder.h";
import { serveFromMemory } from "../../download.js";
import allHeaders from "./include/bits/stdc++.h";
import driver from "./include/driver.h";

/** @typedef {import("../solution_worker.js").Solution} Solution */

const megabyte = 2 ** 20;

const flags = [
  "-isystem . -DONLINE_JUDGE -fno-exceptions -fno-color-diagnostics",
  "-Wno-vla-cxx-extension -Wno-unused-command-line-argument",
  // An endless loop or recursion must stay one.
  "-O1 -fno-finite-loops -fno-optimize-sibling-calls",
  // Without this, a large array's zeros are written to a file, which takes minutes here.
  "-flto",
  // The command runs a solution under these checks too.
  "-fsanitize=signed-integer-overflow,integer-divide-by-zero,shift,array-bounds,return,null,vla-bound,builtin,bool",
  "-fno-sanitize-recover=all -fno-sanitize-link-runtime -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  // GCC only warns of these.
  "-Wno-c++11-narrowing -Wno-register -Wno-return-mismatch -Wno-implicit-int -Wno-implicit-function-declaration",
  "-Wno-int-conversion -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types",
].flatMap((line) => line.split(" "));

const driverFlags = [
  "-o judged",
  "-mexec-model=reactor -Wl,--export=__wrap_main,--wrap=sbrk,--wrap=__assert_fail,--allow-undefined,--strip-debug",
  `-Wl,--stack-first,-z,stack-size=${8 * megabyte},--max-memory=${512 * megabyte}`,
].flatMap((line) => line.split(" "));

const namesSomethingUnknown = /undeclared identifier|unknown type name|no (member|template|type) named|undefined template|incomplete type|expected namespace name/;

/** @param {import("../solution_worker.js").Console} console @returns {Promise<import("../solution_worker.js").Builder>} */
export async function start({ onProgress, onStage }) {
  await serveFromMemory("clang", onProgress);
  // Imported only now, since it keeps the fetch that it finds.
  const { runClang, Exit } = /** @type {any} */ (await import("@yowasp/clang"));
  await runClang(null, {}, { fetchProgress() {} });

  /** @param {Solution} solution @param {string[]} moreFlags @param {object} moreFiles */
  async function compile({ language, warningFlags }, moreFlags, moreFiles) {
    const compiler = language === "c" ? ["clang", "-std=gnu11"] : ["clang++", "-std=gnu++23"];
    const asOnLeetCode = language === "c" ? [] : ["-Werror=return-type"];
    const files = { "driver.h": driver, "recorder.h": recorder, bits: { "stdc++.h": allHeaders }, ...moreFiles };
    const decoder = new TextDecoder();
    let errors = "";
    /** @param {Uint8Array | null} bytes */
    const write = (bytes) => void (errors += bytes ? decoder.decode(bytes, { stream: true }) : "");
    /** @type {BlobPart[]} */
    const output = [];
    /** @param {Uint8Array | null} bytes */
    const stdout = (bytes) => bytes && output.push(bytes.slice());
    try {
      const written = await runClang([...compiler, ...warningFlags.trim().split(" "), ...flags, ...asOnLeetCode, ...moreFlags], files, { stdout, stderr: write });
      return { errors: "", warnings: errors, program: written?.judged ?? new Uint8Array(await new Blob(output).arrayBuffer()) };
    } catch (error) {
      return { errors: error instanceof Exit ? errors : `the compiler failed: ${error}` };
    }
  }

  /** @type {unknown} The usual headers of C++, which take nearly all of a build's time. */
  let precompiled;

  /** @param {Solution} solution */
  async function compileWithUsualHeaders(solution) {
    if (!precompiled) {
      onStage("Preparing the standard headers, once; later checks will be quicker");
      // To write a file of this size would take a minute here, so it comes on standard output.
      const header = await compile(solution, ["-fpch-instantiate-templates", "-x", "c++-header", "driver.h", "-o", "-"], {});
      if (header.errors) return header;
      precompiled = header.program;
      onStage("Compiling");
    }
    // The files are made anew for each run of the compiler, so their times mean nothing.
    const header = ["-include-pch", "driver.pch", "-Xclang", "-fno-validate-pch"];
    return compile(solution, [...header, ...driverFlags, "judged.cpp"], { "judged.cpp": solution.source, "driver.pch": precompiled });
  }

  return {
    async build(solution) {
      const { language, source, isAlone, isBare } = solution;
      const file = `judged.${language}`;
      if (isAlone) return compile(solution, ["-fsyntax-only", file], { [file]: source });
      const compileWith = (/** @type {string[]} */ ...macros) => compile(solution, [...macros, "-include", "driver.h", ...driverFlags, file], { [file]: source });
      if (isBare) return compileWith("-DMM3609_BARE");
      if (language === "c") return compileWith();
      const built = await compileWithUsualHeaders(solution);
      return namesSomethingUnknown.test(built.errors) ? compileWith("-DMM3609_RARE_HEADERS") : built;
    },
  };
}
