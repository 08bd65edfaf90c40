// Compiles C and C++ to WebAssembly, which webassembly.js runs.
import recorder from "../drivers/recorder.h";
import { serveFromMemory } from "./download.js";
import allHeaders from "./include/bits/stdc++.h";
import driver from "./include/driver.h";

const megabyte = 2 ** 20;

const flags = [
  "-isystem . -DONLINE_JUDGE -w -fno-exceptions -fno-color-diagnostics",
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
  "-include driver.h -o judged",
  "-mexec-model=reactor -Wl,--export=__wrap_main,--wrap=sbrk,--wrap=__assert_fail,--allow-undefined,--strip-debug",
  `-Wl,--stack-first,-z,stack-size=${8 * megabyte},--max-memory=${512 * megabyte}`,
].flatMap((line) => line.split(" "));

const namesSomethingUnknown = /undeclared identifier|unknown type name|no (member|template|type) named|undefined template|incomplete type|expected namespace name/;

/** @param {import("./solution_worker.js").Console} console @returns {Promise<import("./solution_worker.js").Builder>} */
export async function start({ onProgress }) {
  await serveFromMemory("clang", onProgress);
  // Imported only now, since it keeps the fetch that it finds.
  const { runClang, Exit } = /** @type {any} */ (await import("@yowasp/clang"));
  await runClang(null, {}, { fetchProgress() {} });

  /** @param {import("./solution_worker.js").Solution} solution @param {string[]} moreFlags */
  async function compile({ language, source }, moreFlags) {
    const file = `judged.${language}`;
    const compiler = language === "c" ? ["clang", "-std=gnu11"] : ["clang++", "-std=gnu++23"];
    const files = { [file]: source, "driver.h": driver, "recorder.h": recorder, bits: { "stdc++.h": allHeaders } };
    const decoder = new TextDecoder();
    let errors = "";
    /** @param {Uint8Array | null} bytes */
    const write = (bytes) => void (errors += bytes ? decoder.decode(bytes, { stream: true }) : "");
    try {
      const written = await runClang([...compiler, ...flags, ...moreFlags, file], files, { stdout: write, stderr: write });
      return { errors: "", program: written?.judged };
    } catch (error) {
      return { errors: error instanceof Exit ? errors : `the compiler failed: ${error}` };
    }
  }

  return {
    async build(solution) {
      if (solution.isAlone) return compile(solution, ["-fsyntax-only"]);
      const withDriver = solution.isBare ? [...driverFlags, "-DJUDGE_BARE"] : driverFlags;
      const built = await compile(solution, withDriver);
      const mayNeedRareHeader = solution.language === "cpp" && !solution.isBare && namesSomethingUnknown.test(built.errors);
      return mayNeedRareHeader ? compile(solution, [...withDriver, "-DJUDGE_RARE_HEADERS"]) : built;
    },
  };
}
