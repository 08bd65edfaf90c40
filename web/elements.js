/** @param {string} id @returns {any} */
export const element = (id) => document.getElementById(id);

/**
 * Adds an element that holds text, which stays text whatever it is.
 * @param {Element} parent @param {string} tag @param {string} text @param {string} className
 */
export function add(parent, tag, text = "", className = "") {
  return Object.assign(parent.appendChild(document.createElement(tag)), { textContent: text }, className && { className });
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} query */
export const addressOf = (query) => `#${query.replaceAll(" ", "+")}`;
