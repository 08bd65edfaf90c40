// Calling our C++. exports.hpp is the other side.
import { fetchFile } from "./download.js";

/** @typedef {(name: string, values?: Record<string, unknown>) => any} Call */

/** @param {string} file @returns {Promise<Call>} */
export async function loadModule(file) {
  const response = await fetchFile(file);
  const module = await WebAssembly.compile(await response.arrayBuffer()).catch(() => {
    throw new Error(`${file} did not arrive whole, or this browser is too old for it`);
  });
  // The C library names system calls that these programs never make.
  const unused = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]));
  const wasm = /** @type {any} */ (await WebAssembly.instantiate(module, { wasi_snapshot_preview1: unused })).exports;
  wasm._initialize();
  return (name, values = {}) => {
    const parts = Object.entries(values).flat().map((part) => String(part ?? "").replaceAll("\0", "\ufffd"));
    const bytes = new TextEncoder().encode(parts.join("\0"));
    const address = wasm.reserve(bytes.length);
    new Uint8Array(wasm.memory.buffer).set(bytes, address);
    const start = wasm[name]();
    const memory = new Uint8Array(wasm.memory.buffer, start);
    return JSON.parse(new TextDecoder().decode(memory.subarray(0, memory.indexOf(0))));
  };
}
