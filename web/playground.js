// The page around playground.wasm, which does all the reading, solving, explaining and drawing.

/** @typedef {{error?: string, query: string, moves: number, reason: string, picture: string, rows: string[][]}} View */

/** @param {string} id */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @returns {Promise<(text: string) => View>} */
async function loadSolver() {
  const response = await fetch("playground.wasm");
  const module = await WebAssembly.compile(await response.arrayBuffer());
  // The C library names system calls that this program never makes.
  const unused = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]));
  const wasm = /** @type {any} */ (await WebAssembly.instantiate(module, { wasi_snapshot_preview1: unused })).exports;
  wasm._initialize();
  return (text) => {
    const bytes = new TextEncoder().encode(text);
    const address = wasm.reserve(bytes.length);
    new Uint8Array(wasm.memory.buffer).set(bytes, address);
    const start = wasm.view();
    const memory = new Uint8Array(wasm.memory.buffer, start);
    return JSON.parse(new TextDecoder().decode(memory.subarray(0, memory.indexOf(0))));
  };
}

class Playground {
  /** @param {(text: string) => View} solve */
  constructor(solve) {
    this.solve = solve;
    this.view = solve("");
    /** @type {string[][]} The rows of the table, in the order in which the arrows lead. */
    this.steps = [];
    this.position = 0;
  }

  /** @param {string} text */
  show(text) {
    const view = (this.view = this.solve(text));
    element("error").textContent = view.error || "";
    element("query").setAttribute("aria-invalid", String(Boolean(view.error)));
    for (const part of document.querySelectorAll(".answered")) part.toggleAttribute("hidden", Boolean(view.error));
    this.steps = [];
    if (view.error) return;

    element("answer").textContent = String(view.moves);
    element("reason").textContent = `${view.reason[0].toUpperCase()}${view.reason.slice(1)}.`;
    element("picture").innerHTML = view.picture; // made of numbers alone, never of the user's text
    // On a narrow screen, a large picture scrolls before its labels get too small to read.
    const svg = /** @type {SVGSVGElement} */ (element("picture").firstElementChild);
    svg.style.minWidth = `${0.55 * svg.viewBox.baseVal.width}px`;
    element("rows").replaceChildren();
    for (const cells of view.rows) {
      const row = element("rows").appendChild(document.createElement("tr"));
      row.dataset.step = cells[0];
      for (const cell of cells) row.insertCell().textContent = cell;
    }
    element("stepping").hidden = view.rows.length === 0;
    this.steps = view.rows.filter(([, point]) => point !== "");
    if (view.moves >= 0) this.steps.reverse();
    this.goTo(0);
  }

  /** @param {number} position From 1; at 0 no step is chosen. */
  goTo(position) {
    this.position = Math.max(0, Math.min(position, this.steps.length));
    const [step, point, rule, move, before] = this.steps[this.position - 1] || [];
    for (const part of document.querySelectorAll("[data-step]")) {
      part.classList.toggle("current", part.getAttribute("data-step") === step);
    }
    const row = /** @type {HTMLElement?} */ (document.querySelector("tr.current"));
    element("scroller").scrollTop = row ? row.offsetTop - 100 : 0;
    const { moves } = this.view;
    const forwards = `Move ${moves + 1 - Number(step)} of ${moves}: ${move} from ${before} to ${point}.`;
    const backwards = `Step ${step} back: from ${point} to ${before}, as ${rule}.`;
    const hint = "Follow the arrows with these buttons, or with the ← and → keys.";
    element("position").textContent = step === undefined ? hint : moves >= 0 ? forwards : backwards;
  }

  /** @param {string} text */
  enter(text) {
    if (element("query").value !== text) element("query").value = text;
    this.show(text);
    history.replaceState(null, "", `#${new URLSearchParams({ q: text }).toString().slice(2)}`);
  }

  readAddress() {
    this.enter(new URLSearchParams(`q=${location.hash.slice(1)}`).get("q") || "1 2 5 4");
  }

  /**
   * Moves the start or the target to the nearest crossing of grid lines.
   * @param {MouseEvent} click
   */
  pick(click) {
    /** @param {"x" | "y"} axis @param {number} at */
    const nearest = (axis, at) => {
      const lines = [...document.querySelectorAll(`[data-${axis}]`)];
      const distances = lines.map((line) => Math.abs(line.getBoundingClientRect()[axis] - at));
      const least = Math.min(...distances);
      const gap = Math.abs(lines[1].getBoundingClientRect()[axis] - lines[0].getBoundingClientRect()[axis]);
      return least > gap ? null : lines[distances.indexOf(least)].getAttribute(`data-${axis}`);
    };
    const [x, y] = [nearest("x", click.clientX), nearest("y", click.clientY)];
    if (x === null || y === null) return;
    const numbers = this.view.query.split(" ");
    numbers.splice(element("sets-target").checked ? 2 : 0, 2, x, y);
    this.enter(numbers.join(" "));
  }
}

/** @param {Playground} page */
function connect(page) {
  element("query").addEventListener("input", () => page.enter(element("query").value));
  element("picture").addEventListener("click", (click) => page.pick(click));
  element("previous").addEventListener("click", () => page.goTo(page.position - 1));
  element("next").addEventListener("click", () => page.goTo(page.position + 1));
  window.addEventListener("hashchange", () => page.readAddress());
  window.addEventListener("keydown", (key) => {
    if (key.target instanceof HTMLInputElement || key.altKey || key.ctrlKey || key.metaKey) return;
    if (key.key === "ArrowLeft") page.goTo(page.position - 1);
    if (key.key === "ArrowRight") page.goTo(page.position + 1);
  });
  page.readAddress();
}

loadSolver().then(
  (solve) => connect(new Playground(solve)),
  (error) => (element("error").textContent = `The solver could not be loaded: ${error.message}`),
);
