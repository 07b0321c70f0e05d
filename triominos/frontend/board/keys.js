/** The table by keyboard: one tab stop, and the arrow keys between its places. */
/** @import { Camera } from "./camera.js" */
/** @import { Hand } from "./hand.js" */
import { all, on, one } from "../common/dom.js";

/** @type {Record<string, number>} */
const ALONG = { ArrowLeft: -1, ArrowRight: 1 };
/** @type {Record<string, number>} */
const ACROSS = { ArrowUp: -1, ArrowDown: 1 };

/** @param {HTMLElement} slot */
const place = (slot) => (slot.dataset.cell ?? "").split(",").map(Number);

/**
 * Make one place the table's tab stop.
 * @param {HTMLElement} root
 * @param {HTMLElement | null} [chosen]
 */
export function offerSlot(root, chosen) {
  if (chosen) root.dataset.lastCell = chosen.dataset.cell;
  const last = one(root, `.tri-slot[data-cell="${root.dataset.lastCell}"]`);
  const slot = chosen ?? one(root, ".tri-slot.tri-target") ?? last ?? one(root, ".tri-slot");
  for (const other of all(root, ".tri-slot")) other.tabIndex = other === slot ? 0 : -1;
}

/**
 * Left and right go through every place in reading order; up and down to the nearest that way.
 * @param {HTMLElement[]} slots
 * @param {HTMLElement} from
 * @param {string} key
 */
function neighbour(slots, from, key) {
  if (key in ALONG) return slots.at((slots.indexOf(from) + ALONG[key]) % slots.length);
  const [row, col] = place(from);
  /** @param {HTMLElement} slot */
  const distance = (slot) => 2 * Math.abs(place(slot)[0] - row) + Math.abs(place(slot)[1] - col);
  const thatWay = slots.filter((slot) => Math.sign(place(slot)[0] - row) === ACROSS[key]);
  return thatWay.sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * @param {HTMLElement} root
 * @param {Hand} hand
 * @param {Camera} camera
 */
export function listenToKeys(root, hand, camera) {
  on(root, "focusin", ".tri-slot", (slot) => {
    offerSlot(root, slot);
    if (slot.matches(":focus-visible")) camera.reveal(slot);
  });

  on(root, "keydown", ".tri-slot, .tri-rack", (target, event) => {
    const { key } = event;
    const onTable = target.matches(".tri-slot");
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key.toLowerCase() === "r" && one(root, ".tri-pick")) {
      hand.turn();
    } else if (key === "Escape") {
      (one(root, ".tri-pick[aria-pressed=true]") ?? one(root, ".tri-pick:enabled"))?.focus();
      hand.pick(undefined);
    } else if (onTable && (key === "Enter" || key === " ")) {
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else if (onTable && (key in ALONG || key in ACROSS)) {
      neighbour(all(root, ".tri-slot"), target, key)?.focus();
    } else if (key in ALONG) {
      const buttons = all(target, "button:enabled");
      const from = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
      buttons.at((from + ALONG[key]) % buttons.length)?.focus();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });
}
