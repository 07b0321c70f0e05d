/** Keeps a double tap from acting twice, whatever has come under the finger in between. */

const QUICK = 400; // ms
const SAME_SPOT = 30; // px
const ACTS = "button[data-do], [type=submit], [data-confirm], .tri-slot, .tri-dialog button";
const REPEATS = "[data-repeats], [data-local]:not([data-confirm])";

/** @typedef {{x: number, y: number, time: number, control: unknown, repeats: boolean}} Tap */

/**
 * @param {Tap} first
 * @param {Tap} second
 * @param {boolean} unanswered whether the first still waits, so that it seems not to have worked
 */
export function isDoubleTap(first, second, unanswered) {
  if (first.repeats && second.repeats) return false;
  if (unanswered && second.control === first.control) return true;
  const apart = Math.hypot(second.x - first.x, second.y - first.y);
  return apart < SAME_SPOT && second.time - first.time < QUICK;
}

/**
 * @param {HTMLElement} root
 * @param {() => boolean} unanswered
 */
export function ignoreDoubleTaps(root, unanswered) {
  /** @type {Tap | undefined} the last click, if it was a tap that acted */
  let first;

  /** @param {MouseEvent} event */
  const screen = (event) => {
    const target = /** @type {Element} */ (event.target);
    const control = root.contains(target) ? target.closest(ACTS) : null;
    const repeats = Boolean(target.closest(REPEATS));
    const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp, control, repeats };
    const byPointer = event.detail > 0;
    if (byPointer && first && isDoubleTap(first, tap, unanswered())) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      first = byPointer && control ? tap : undefined;
    }
  };
  // On the window, because the second tap may land on a link below a view that has shrunk.
  addEventListener("click", screen, true);
  // This is the one that would focus a box or open a menu.
  addEventListener("mousedown", screen, true);
}
