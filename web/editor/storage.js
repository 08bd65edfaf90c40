// The browser's storage. Where it is turned off or full, a value lasts as long as the page.

/** @type {Map<string, string>} */
const unsaved = new Map();

export const hasUnsavedValues = () => unsaved.size > 0;

/** @param {string} key */
export function stored(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`minmoves.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {string} value */
export function store(key, value) {
  try {
    localStorage.setItem(`minmoves.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
