import { element } from "./elements.js";
import { SolutionView } from "./judge/solution_view.js";
import { QueryView } from "./query/query_view.js";
import { Stepper } from "./stepper.js";
import { loadModule } from "./wasm.js";

const patienceMs = 10_000;

/** @param {string} cause */
const showTrouble = (cause) => void (element("error").textContent = `The solver could not be loaded: ${cause}. Reload to try again.`);

// If it does arrive later, its first answer takes this message's place.
const waiting = setTimeout(showTrouble, patienceMs, "walk.wasm has not arrived");
const stepper = new Stepper();
const queryView = loadModule("walk.wasm")
  .then((call) => new QueryView(call, stepper), (error) => showTrouble(error.message))
  .finally(() => clearTimeout(waiting));
new SolutionView(stepper, async (query) => (await queryView)?.openForRun(query));
