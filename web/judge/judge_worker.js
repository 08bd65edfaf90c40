// Runs judge.wasm off the page's thread. Each message is one call, and gets one back.
import { loadModule } from "../wasm.js";

const loading = loadModule("judge.wasm");

self.onmessage = async ({ data: { name, parts } }) => {
  try {
    const step = (await loading)(name, parts);
    // Typed arrays pass between workers far faster.
    for (const list of step.batch ? ["numbers", "expected"] : []) step.batch[list] = Int32Array.from(step.batch[list]);
    self.postMessage(step);
  } catch (error) {
    self.postMessage({ trouble: /** @type {Error} */ (error).message });
  }
};
