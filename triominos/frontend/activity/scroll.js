/** Scrolls the page to what an action has brought about. */
/** @import { Action } from "../common/types.js" */
import { all, one, prefersLessMotion } from "../common/dom.js";

/** @param {HTMLElement} element */
export function isOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * How far the page can go back up to show the table, and keep the result in view.
 * @param {HTMLElement} view
 * @param {HTMLElement} result
 */
function wayBackToTable(view, result) {
  const [header, , foot] = getComputedStyle(view).scrollMargin.split(" ").map(parseFloat);
  const hidden = header - (one(view, ".tri-table")?.getBoundingClientRect().top ?? header);
  return Math.min(hidden, innerHeight - foot - result.getBoundingClientRect().bottom);
}

/**
 * @param {HTMLElement} root
 * @param {Action} [action]
 */
export function scrollToResult(root, action) {
  const view = /** @type {HTMLElement} */ (one(root, ".tri-view"));
  const behavior = prefersLessMotion() ? "instant" : "smooth";
  const verdict = one(view, "[data-say]:is(.tri-good, .tri-bad)") ?? one(view, "[data-say]");
  const result =
    one(view, ".tri-problem") ??
    all(view, "[data-show]").at(-1) ??
    (action?.name === "lay" ? verdict : null);
  const back = result && action?.name === "lay" ? wayBackToTable(view, result) : 0;
  if (back > 0) {
    scrollBy({ top: -back, behavior });
  } else if (result) {
    const block = result.dataset.show === "start" ? "start" : "nearest";
    result.scrollIntoView({ block, behavior });
  } else if (view.getBoundingClientRect().bottom < innerHeight / 4) {
    // A short view has taken the place of a long one.
    view.scrollIntoView({ block: "nearest", behavior });
  }
}
