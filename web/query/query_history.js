// The queries in the browser's history: their addresses and their titles.
import { addressOf } from "../elements.js";

const firstQuery = "1 2 5 4";
const plainTitle = document.title;

/** @param {string} address */
export const queryIn = (address) => new URLSearchParams(`q=${address.slice(1)}`).get("q") || firstQuery;

function showTitle() {
  document.title = location.hash ? `${queryIn(location.hash)} · minmoves` : plainTitle;
}

/** @param {string | undefined} query */
const addressOrNone = (query) => (query ? addressOf(query) : "");

export class QueryHistory {
  /** The newest entry is being typed, so the next query takes its place. */
  isOpen = false;
  /** The address of the entry before an open one. */
  addressBefore = "";
  /** We have gone back ourselves, so the box holds that entry's query already. */
  isReturning = false;

  /** The text of the entry at which the browser has arrived. One with no query has what was typed. @returns {string} */
  read() {
    this.isOpen = false;
    showTitle();
    return location.hash ? queryIn(location.hash) : (history.state?.text ?? firstQuery);
  }

  /** @param {string | undefined} query Undefined while the text is no query. @param {string} text */
  add(query, text) {
    const address = addressOrNone(query);
    if (this.isReturning || (query && address === location.hash)) return;
    if (query && this.isOpen && address === this.addressBefore) {
      [this.isOpen, this.isReturning] = [false, true];
      return history.back();
    }
    if (!this.isOpen) this.addressBefore = location.hash;
    history[this.isOpen ? "replaceState" : "pushState"]({ text }, "", address || location.pathname + location.search);
    this.isOpen = true;
    showTitle();
  }

  /** Whether the browser has moved by our own doing, and not the user's. */
  hasReturned() {
    const wasReturning = this.isReturning;
    this.isReturning = false;
    showTitle();
    return wasReturning;
  }

  /** The next query gets an entry of its own, unless this one holds none. */
  close() {
    this.isOpen &&= location.hash === "";
  }
}
