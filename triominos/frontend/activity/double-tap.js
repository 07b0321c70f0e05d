/** Keeps a second tap from acting on whatever the first has brought under the finger. */

const QUICK = 400; // ms between the taps
const TIME_TO_NOTICE = 1000; // ms after the view has changed
const SAME_SPOT = 30; // px
const ACTS = "button[data-do], [type=submit], [data-confirm], .tri-slot, .tri-dialog button";
const REPEATS = "[data-repeats], [data-local]:not([data-confirm])";

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} time
 * @property {string} control what it landed on, told apart as a reader would
 * @property {boolean} repeats
 * @property {number} [answered] when its reply was shown
 */

/**
 * @param {Tap} first
 * @param {Tap} second
 * @param {object} since what has become of the first
 * @param {boolean} since.waiting it is still unanswered, so that it seems not to have worked
 * @param {boolean} since.replaced something else now lies where it landed
 */
export function isDoubleTap(first, second, { waiting, replaced }) {
  if (first.repeats && second.repeats) return false;
  if (waiting && second.control === first.control) return true;
  if (Math.hypot(second.x - first.x, second.y - first.y) >= SAME_SPOT) return false;
  if (second.time - first.time < QUICK) return true;
  return replaced && second.time - (first.answered ?? first.time) < TIME_TO_NOTICE;
}

/**
 * The label counts too: "Hint" and "Show the solution" are the same action.
 * @param {Element | null} element
 */
function controlAt(element) {
  const control = /** @type {HTMLElement | null | undefined} */ (element?.closest(ACTS));
  if (!control) return "";
  const { do: action, value, cell } = control.dataset;
  return cell ?? [action, value, control.textContent].join();
}

export class DoubleTaps {
  /** @type {Tap | undefined} the last click, if it was a tap that acted */
  first;

  /**
   * @param {HTMLElement} root
   * @param {() => boolean} waiting whether an action is unanswered
   */
  constructor(root, waiting) {
    this.root = root;
    this.waiting = waiting;
    // On the window, because the second tap may land on a link below a view that has shrunk.
    addEventListener("click", (event) => this.screen(event), true);
    // This is the one that would focus a box or open a menu.
    addEventListener("mousedown", (event) => this.screen(event), true);
  }

  /** A reply to the reader's own action is on the screen. */
  afterReply() {
    if (this.first) this.first.answered ??= performance.now();
  }

  /** @param {MouseEvent} event */
  screen(event) {
    const target = /** @type {Element} */ (event.target);
    const control = this.root.contains(target) ? controlAt(target) : "";
    const repeats = Boolean(target.closest(REPEATS));
    const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp, control, repeats };
    const byPointer = event.detail > 0;
    if (byPointer && this.followsTooSoon(tap)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      this.first = byPointer && control ? tap : undefined;
    }
  }

  /** @param {Tap} tap */
  followsTooSoon(tap) {
    const { first } = this;
    if (!first) return false;
    const replaced = controlAt(document.elementFromPoint(first.x, first.y)) !== first.control;
    return isDoubleTap(first, tap, { waiting: this.waiting(), replaced });
  }
}
