import { element } from "./elements.js";
import { QueryView } from "./query/query_view.js";
import { SolutionView } from "./judge/solution_view.js";
import { loadModule } from "./wasm.js";

const queryView = loadModule("walk.wasm").then(
  (call) => new QueryView(call),
  (error) => void (element("error").textContent = `The solver could not be loaded: ${error.message}. Reload to try again.`),
);
new SolutionView(async (query) => (await queryView)?.open(query));
