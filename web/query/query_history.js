// The queries in the browser's history: their addresses and their titles.
import { addressOf } from "../elements.js";

const firstQuery = "1 2 5 4";
const plainTitle = document.title;

/** @param {string} address */
export const queryIn = (address) => new URLSearchParams(`q=${address.slice(1)}`).get("q") || firstQuery;

function showTitle() {
  document.title = location.hash ? `${queryIn(location.hash)} · minmoves` : plainTitle;
}

/** @param {"pushState" | "replaceState"} how @param {string} address Empty for no query. */
function write(how, address) {
  history[how](null, "", address || location.pathname + location.search);
  showTitle();
}

/** @param {string | undefined} query */
const addressOrNone = (query) => (query ? addressOf(query) : "");

export class QueryHistory {
  /** The newest entry is being typed, so the next query takes its place. */
  isOpen = false;

  /** The query of the entry at which the browser has arrived. */
  read() {
    this.isOpen = false;
    showTitle();
    return queryIn(location.hash);
  }

  /** @param {string | undefined} query Undefined while the text is no query. */
  add(query) {
    if (addressOrNone(query) === location.hash) return;
    write(this.isOpen ? "replaceState" : "pushState", addressOrNone(query));
    this.isOpen = true;
  }

  /** The next query gets an entry of its own, unless this one holds none. */
  close() {
    this.isOpen &&= location.hash === "";
  }
}
