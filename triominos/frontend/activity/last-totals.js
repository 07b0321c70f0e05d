/** Stands in for a saved game, with its last totals, until Python is up to read the game itself. */
import { make, one } from "../common/dom.js";

/**
 * @param {HTMLElement} root
 * @param {string | undefined} totals as stored
 * @param {string} caption
 */
export function showLastTotals(root, totals, caption) {
  const scores = make("ul", "tri-scores");
  try {
    for (const [name, total] of JSON.parse(totals ?? "[]")) {
      scores.append(make("li", "", make("bdi", "", name), make("strong", "", total)));
    }
  } catch {
    // Only a copy: the game itself is on its way.
  }
  const standIn = make("div", "tri-last-totals", make("p", "", caption));
  if (scores.firstChild) standIn.prepend(scores);
  one(root, ".tri-view")?.before(standIn);
}

/** @param {HTMLElement} root */
export const hideLastTotals = (root) => one(root, ".tri-last-totals")?.remove();
