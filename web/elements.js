/** @param {string} id @returns {any} */
export const element = (id) => document.getElementById(id);

/**
 * Adds an element that holds text, which stays text whatever it is.
 * @param {Element} parent @param {string} tag @param {string} text @param {string} className
 */
export function add(parent, tag, text = "", className = "") {
  return Object.assign(parent.appendChild(document.createElement(tag)), { textContent: text }, className && { className });
}

/**
 * The same for our own sentences: a point stays on one line, and `this` is code.
 * @param {Element} parent @param {string} tag @param {string} text @param {string} className
 */
export function addWords(parent, tag, text, className = "") {
  return setWords(add(parent, tag, "", className), text);
}

/** @template {Element} Place @param {Place} place @param {string} text */
export function setWords(place, text) {
  place.replaceChildren();
  for (const [index, part] of text.split(/(`\w+`|\([-\w.]{1,12}, [-\w.]{1,12}\))/).entries()) {
    if (index % 2 === 0) place.append(part);
    else if (part.startsWith("`")) add(place, "code", part.slice(1, -1));
    else add(place, "span", part, "point");
  }
  return place;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} query */
export const addressOf = (query) => `#${query.replaceAll(" ", "+")}`;
