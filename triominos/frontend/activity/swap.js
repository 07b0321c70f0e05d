/** Replaces a view without losing the reader's place: the focus and the open folds. */
/** @import { Action } from "../common/types.js" */
import { all, one } from "../common/dom.js";
import { redraw } from "../board/redraw.js";

const CONTROLS = "button:enabled, a[href], input:not([type=hidden]), select, textarea, summary";

/**
 * What makes a control the same control in the next view.
 * @param {HTMLElement} element
 */
function identity(element) {
  const { do: action, value, local, tile, cell } = element.dataset;
  const label = element.matches("summary") ? element.textContent : element.getAttribute("name");
  const form = element.closest("form")?.dataset;
  return [element.tagName, form?.do, form?.about, action, value, local, tile, cell, label].join();
}

/**
 * @param {HTMLElement} root
 * @param {string} html
 * @param {Action | undefined} action
 * @param {() => void} afterView called once the new view is in place
 * @returns {string} what the new view has to say
 */
export function swapView(root, html, action, afterView) {
  const view = /** @type {HTMLElement} */ (one(root, ".tri-view"));
  const active = /** @type {HTMLElement} */ (document.activeElement);
  const focused = view.contains(active) ? identity(active) : null;
  const folds = new Set(all(view, "details[open] > summary").map(identity));

  redraw(view, html);

  for (const summary of all(view, "summary")) {
    if (folds.has(identity(summary))) summary.parentElement?.setAttribute("open", "");
  }
  afterView();
  if (focused) refocus(view, focused, action);
  const said = all(view, "[data-say]");
  return said.map((element) => element.innerText).join(" ");
}

/**
 * @param {HTMLElement} view
 * @param {string} focused
 * @param {Action} [action]
 */
function refocus(view, focused, action) {
  const controls = all(view, `${CONTROLS}, .tri-slot`);
  const same = controls.find((control) => identity(control) === focused);
  const afterLay = action?.name === "lay" ? one(view, "[data-tried]") : null;
  const onTable = one(view, ".tri-pick:enabled") ?? one(view, ".tri-slot[tabindex='0']");
  const target = one(view, "[data-focus]") ?? same ?? afterLay ?? onTable ?? view;
  // With nothing better, rest on the view itself, so that Tab carries on from here.
  view.tabIndex = -1;
  target.focus({ preventScroll: true });
}
