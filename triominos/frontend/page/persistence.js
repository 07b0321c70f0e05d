/** Asks the browser never to clear what the reader has stored, and says so if it has not agreed. */
import { PREFIX, SAVED, everythingStored } from "../storage/stored-document.js";

const NO_LOSS = ["bookmark", "show-code", "started"];

/** @param {string} name */
const isWork = (name) => !NO_LOSS.includes(name);

async function warnUnlessKept() {
  const onHomeScreen = matchMedia("(display-mode: standalone)").matches;
  const kept = onHomeScreen || (await navigator.storage?.persisted?.().catch(() => false));
  const atRisk = !kept && Object.keys(everythingStored()).some(isWork);
  document.querySelector(".book-not-kept")?.toggleAttribute("hidden", !atRisk);
}

export function keepStorage() {
  let asked = false;
  warnUnlessKept();
  // Firefox puts the question to the reader, so it waits until there is something to lose.
  addEventListener(SAVED, async (event) => {
    if (asked || !isWork(/** @type {CustomEvent} */ (event).detail.slice(PREFIX.length))) return;
    asked = true;
    await warnUnlessKept();
    await navigator.storage?.persist?.().catch(() => false);
    await warnUnlessKept();
  });
}
