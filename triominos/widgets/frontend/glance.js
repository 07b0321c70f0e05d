/** Stands in for a saved game, with its last totals, until Python is up to read the game itself. */
import { make, one } from "./dom.js";

/**
 * @param {HTMLElement} root
 * @param {string | undefined} glance as stored
 * @param {string} caption
 */
export function showGlance(root, glance, caption) {
  const scores = make("ul", "tri-scores");
  try {
    for (const [name, total] of JSON.parse(glance ?? "[]")) {
      scores.append(make("li", "", make("bdi", "", name), make("strong", "", total)));
    }
  } catch {
    // Only a copy: the game itself is on its way.
  }
  const standIn = make("div", "tri-glance", make("p", "", caption));
  if (scores.firstChild) standIn.prepend(scores);
  one(root, ".tri-view")?.before(standIn);
}

/** @param {HTMLElement} root */
export const hideGlance = (root) => one(root, ".tri-glance")?.remove();
