/** When Python is started before a tap needs it. It is megabytes, which a mere reader is spared. */
/** @import { Runtime } from "./runtime.js" */

const STARTED = "triominos:started";

function startedBefore() {
  try {
    return Boolean(localStorage.getItem(STARTED));
  } catch {
    return false;
  }
}

function noteStart() {
  try {
    // layout.html then sets a later page's worker going before anything else.
    localStorage.setItem(STARTED, "yes");
  } catch {
    // Later pages then start a little later.
  }
}

/** @param {Runtime} runtime */
function startEarly(runtime) {
  const wants = document.querySelector("script[data-wants-runtime]");
  if (!wants) return;
  if (startedBefore()) return runtime.start();
  // After a failure it is for the reader to try again.
  const start = () => runtime.health === "idle" && runtime.start();
  // Not on `pointerdown`, which is also how a scroll begins.
  for (const touch of ["click", "focusin"]) {
    addEventListener(touch, ({ target }) => {
      if (target instanceof Element && target.closest("[data-needs-runtime]")) start();
    });
  }
  if (!wants.hasAttribute("data-tool")) return;
  // The page's own files go first.
  if (document.readyState === "complete") start();
  else addEventListener("load", start);
}

/**
 * @param {Runtime} runtime
 * @returns {Promise<void>} settles once Python is in use on a device that need not save data
 */
export function startWhenWanted(runtime) {
  return new Promise((inUse) => {
    if (navigator.connection?.saveData) return;
    runtime.watch((health) => health === "ready" && inUse(noteStart()));
    startEarly(runtime);
  });
}
