/** The page's address, and the links to other languages that have to follow it. */
import { all } from "./dom.js";

/** The same in every language. */
export const pageName = location.pathname.replace(/^.*\/|\.html$/g, "") || "index";

/** The links are kept right at all times, because not every use of one is a click. */
export function updateTwins() {
  // A question is in this page's language, and only its answer means anything in another.
  const query = new URLSearchParams(location.search);
  query.delete("q");
  for (const twin of all(document.body, "a.book-twin")) {
    Object.assign(twin, { search: String(query), hash: location.hash });
  }
}

/** @param {string} link what is to follow the # */
export function setLink(link) {
  history.replaceState(null, "", link ? `#${link}` : location.pathname + location.search);
  updateTwins();
}
