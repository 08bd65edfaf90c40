// Runs judge.wasm off the page's thread. Each message is one call, and gets one back.
import { loadModule } from "./wasm.js";

const loading = loadModule("judge.wasm");

self.onmessage = async ({ data: { name, parts } }) => {
  try {
    const step = (await loading)(name, parts);
    if (step.batch) step.batch.numbers = Int32Array.from(step.batch.numbers);
    self.postMessage(step);
  } catch (error) {
    self.postMessage({ trouble: /** @type {Error} */ (error).message });
  }
};
