// The solution's own path, drawn over the picture of the walk. Its dashes and diamonds tell it apart without colour.

const mostPointsAround = 12; // on each side of the current one
const shift = 4; // in pixels, so that it lies beside the walk where the two agree

/** @param {Element} parent @param {string} tag @param {Record<string, unknown>} attributes */
function addShape(parent, tag, attributes) {
  const shape = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return shape;
}

/** From a coordinate to its pixel. What lies off the grid is drawn just beyond its edge. @param {Element} svg @param {"x" | "y"} axis */
function scaleOf(svg, axis) {
  const lines = [...svg.querySelectorAll(`[data-${axis}]`)].map((line) => ({
    value: Number(line.getAttribute(`data-${axis}`)),
    pixel: /** @type {SVGGraphicsElement} */ (line).getBBox()[axis],
  }));
  const beyond = 12 * Math.sign(lines[1].pixel - lines[0].pixel);
  return (/** @type {number} */ value) => {
    const above = lines.findIndex((line) => line.value > value);
    if (above === 0) return lines[0].pixel - beyond;
    const last = lines[lines.length - 1];
    if (above < 0) return last.pixel + (value > last.value ? beyond : 0);
    const [low, high] = [lines[above - 1], lines[above]];
    return low.pixel + ((high.pixel - low.pixel) * (value - low.value)) / (high.value - low.value);
  };
}

/** @param {Element} svg @param {import("../stepper.js").Path} path @param {number} current The index of a point. */
export function drawPath(svg, { points, lastShared, keepsToWalk }, current) {
  const [pixelX, pixelY] = [scaleOf(svg, "x"), scaleOf(svg, "y")];
  const first = Math.max(current - mostPointsAround, 0);
  const shown = points.slice(first, current + mostPointsAround).map(([x, y]) => [pixelX(x) + shift, pixelY(y) - shift]);
  const group = addShape(svg, "g", { class: "own-path" });
  const ring = keepsToWalk ? undefined : shown[lastShared - first];
  if (ring) addShape(group, "circle", { class: "parting", cx: ring[0] - shift, cy: ring[1] + shift, r: 14 });
  addShape(group, "polyline", { points: shown.join(" ") });
  for (const [index, [x, y]] of shown.entries()) {
    const size = first + index === current ? 8 : 4;
    const diamond = addShape(group, "path", { d: `M${x} ${y - size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z` });
    if (first + index === current) diamond.setAttribute("class", "held");
  }
}
