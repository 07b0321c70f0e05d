/** Replaces a view without losing the reader's place: focus, open folds and typing. */
/** @import { Action } from "./types.js" */
import { all, calm, one } from "./dom.js";

const CONTROLS = "button:enabled, a[href], input:not([type=hidden]), select, textarea, summary";
const BOXES = "input[type=text], textarea, select:not([data-do])";

/**
 * What makes a control the same control in the next view.
 * @param {HTMLElement} element
 */
function identity(element) {
  const { do: action, value, local, tile, cell } = element.dataset;
  const label = element.matches("summary") ? element.textContent : element.getAttribute("name");
  const form = element.closest("form")?.dataset.do;
  return [element.tagName, form, action, value, local, tile, cell, label].join();
}

/** @param {HTMLElement} menu */
const firstChoice = (menu) => one(menu, "[selected]") ?? one(menu, "option");

/**
 * The boxes that the reader has changed, other than in the form just sent.
 * @param {HTMLElement} view
 * @param {Action} [action]
 */
function unsent(view, action) {
  const boxes = /** @type {HTMLInputElement[]} */ (all(view, BOXES));
  const changed = (/** @type {HTMLInputElement} */ box) =>
    box.value !== (box.defaultValue ?? firstChoice(box)?.getAttribute("value"));
  const kept = boxes.filter((box) => changed(box) && box.form?.dataset.do !== action?.name);
  return new Map(kept.map((box) => [identity(box), box.value]));
}

/**
 * @param {HTMLElement} root
 * @param {string} html
 * @param {Action | undefined} action
 * @param {() => void} settle called once the new view is in place
 * @returns {string} what the new view has to say
 */
export function swapView(root, html, action, settle) {
  const view = /** @type {HTMLElement} */ (one(root, ".tri-view"));
  const active = /** @type {HTMLElement} */ (document.activeElement);
  const focused = view.contains(active) ? identity(active) : null;
  const folds = new Set(all(view, "details[open] > summary").map(identity));
  const typed = unsent(view, action);

  view.innerHTML = html;

  for (const summary of all(view, "summary")) {
    if (folds.has(identity(summary))) summary.parentElement?.setAttribute("open", "");
  }
  for (const box of /** @type {HTMLInputElement[]} */ (all(view, BOXES))) {
    box.value = typed.get(identity(box)) ?? box.value;
  }
  settle();
  if (focused) refocus(view, focused, action);
  const said = all(view, "[data-say]");
  // Not every browser gives a tapped button the focus.
  if (focused || view.matches(":hover") || one(view, ".tri-problem")) {
    const sight = one(view, ".tri-problem") ?? all(view, "[data-show]").at(-1);
    const block = sight?.dataset.show === "start" ? "start" : "nearest";
    sight?.scrollIntoView({ block, behavior: calm() ? "auto" : "smooth" });
  }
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
