/** Asks the browser never to clear what the reader has stored, and warns once if Safari will. */
import { one } from "../common/dom.js";
import { onHomeScreen } from "../common/home-screen.js";
import { PREFIX, SAVED } from "../storage/stored-document.js";
import { markSaid, wasSaid } from "./once.js";

const NO_LOSS = ["bookmark", "show-code", "started"];

/** Safari, and every browser on an iPhone or iPad. */
const clearsAfterAWeek = () => navigator.vendor.startsWith("Apple") && !onHomeScreen();

/** It counts as said once it has been on the screen. @param {Element | null} activity */
function warnBelow(activity) {
  const warning = one(document.body, ".book-not-kept");
  if (!warning || !activity || wasSaid("not-kept")) return;
  activity.after(warning);
  warning.hidden = false;
  const seen = new IntersectionObserver(
    (views) => views.some((view) => view.intersectionRatio > 0.9) && markSaid("not-kept"),
    { threshold: 0.95 },
  );
  seen.observe(warning);
}

export function keepStorage() {
  let asked = false;
  /** @type {Element | null} */
  let inUse = one(document.body, "[data-activity]");
  /** @param {Event} event */
  const follow = ({ target }) => (inUse = /** @type {Element} */ (target).closest("[data-activity]") ?? inUse);
  addEventListener("click", follow, true);
  // Firefox puts the question to the reader, so it waits until there is something to lose.
  addEventListener(SAVED, async (event) => {
    if (asked || NO_LOSS.includes(/** @type {CustomEvent} */ (event).detail.slice(PREFIX.length))) return;
    asked = true;
    const kept = await navigator.storage?.persist?.().catch(() => false);
    if (!kept && clearsAfterAWeek()) warnBelow(inUse);
  });
}
