// Runs judge.wasm off the page's thread. Each message is one call, and gets one back.
import { loadModule } from "../wasm.js";

const loading = loadModule("judge.wasm");

self.onmessage = async ({ data: { name, values } }) => {
  try {
    const request = (await loading)(name, values);
    // Typed arrays pass between workers far faster.
    for (const list of request.batch ? ["numbers", "expected"] : []) request.batch[list] = Int32Array.from(request.batch[list]);
    self.postMessage(request);
  } catch (error) {
    self.postMessage({ trouble: /** @type {Error} */ (error).message });
  }
};
