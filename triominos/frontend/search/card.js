/** Makes an answer's card from the very passage that its link leads to, picture and all. */
import { all, make, one } from "../common/dom.js";

const LEFT_OUT = `h1, h2, h3, .book-fold > summary, section, script, noscript,
  template, .book-code, .tri-rule-note, .tri-in-sight, .tri-button, .tri-rack, form`;

/** @type {Map<string, Promise<Document>>} */
const pages = new Map();

/** @param {string} page */
async function fetchPage(page) {
  const response = await fetch(page);
  if (!response.ok) throw new Error(`${page}: ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** A whole page answers with its first paragraph. @param {string} link */
async function passageAt(link) {
  const [page, label] = link.split("#");
  if (!pages.has(page)) pages.set(page, fetchPage(page));
  try {
    const { body } = await /** @type {Promise<Document>} */ (pages.get(page));
    const found = label ? one(body, `[id="${label}"]`) : one(body, "article section > p");
    return /** @type {HTMLElement} */ (found?.matches("dt") ? definitionOf(found) : found);
  } catch (error) {
    pages.delete(page);
    throw error;
  }
}

/** @type {(term: Element) => Element} */
const definitionOf = (term) =>
  term.matches("dd") ? term : definitionOf(/** @type {Element} */ (term.nextElementSibling));

/**
 * @param {string} link
 * @returns {Promise<HTMLElement>} a still copy, which clashes with nothing on this page
 */
export async function copyOfPassage(link) {
  const passage = document.importNode(await passageAt(link), true);
  const look = passage.matches(".tri-rule") ? "tri-root book-rule" : "";
  const copy = make("div", look, ...(passage.matches("p, .tri-rule") ? [passage] : passage.childNodes));
  // On its page this follows our rules, but a still copy cannot. A table by rule set says whose it is.
  for (const view of all(copy, `[data-activity*='"rules":true']:not(:has(.tri-by-rule-set))`)) {
    view.classList.add("tri-assumes-everything");
  }
  for (const part of all(copy, LEFT_OUT)) part.remove();
  for (const fold of all(copy, ".book-fold")) fold.replaceWith(...fold.childNodes);
  for (const part of all(copy, "[id], [data-activity]")) {
    for (const name of ["id", "data-activity", "data-needs-runtime"]) part.removeAttribute(name);
  }
  for (const inner of all(copy, "a[href^='#']")) {
    inner.setAttribute("href", link.split("#")[0] + inner.getAttribute("href"));
  }
  return copy;
}
