/**
 * What each exercise can still earn, so that opening it again does not bring lost stars back.
 * Kept for as long as the tab is open: on another day, a learner may do better.
 */
/** @import { Action } from "../common/types.js" */
import { own } from "../common/actions.js";
import { one } from "../common/dom.js";

const KEY = "triominos:attempts";

/** @type {Map<string, number>} */
let worths = new Map();
try {
  worths = new Map(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));
} catch {
  // Without storage, they last until the page is left.
}

function save() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...worths]));
  } catch {
    // As above.
  }
}

/**
 * Note what the exercise in view is worth, or tell the activity that it was worth less before.
 * @param {HTMLElement} root
 * @param {(action: Action) => void} send
 */
export function settleAttempt(root, send) {
  const { exercise, worth } = one(root, "[data-worth]")?.dataset ?? {};
  if (!exercise) return;
  const before = worths.get(exercise) ?? 0;
  if (Number.isInteger(before) && before > 0 && before < Number(worth)) {
    send(own("worth", `${exercise} ${before}`));
  } else {
    worths.set(exercise, Number(worth));
    save();
  }
}

export function forgetAttempts() {
  worths.clear();
  save();
}
