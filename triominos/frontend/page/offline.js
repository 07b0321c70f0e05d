/** Puts the book on the device, and offers a new edition when one has arrived. */
import { Workbox } from "workbox-window";
import { one } from "../common/dom.js";

/**
 * @param {HTMLElement | null} button
 * @param {Promise<unknown>} inUse
 */
async function untilWanted(button, inUse) {
  const onHomeScreen = matchMedia("(display-mode: standalone)").matches;
  if ((await navigator.serviceWorker.getRegistration()) || onHomeScreen) return;
  button?.removeAttribute("hidden");
  await Promise.race([inUse, new Promise((asked) => button?.addEventListener("click", asked))]);
  button?.setAttribute("hidden", "");
}

/** @param {Promise<unknown>} inUse settles when the book may be saved without being asked for */
export async function keepOffline(inUse) {
  const offer = one(document.body, ".book-update");
  const note = one(document.body, ".book-offline");
  /** @param {"saving" | "saved" | "failed"} stage */
  const say = (stage) => note?.replaceChildren(note.dataset[stage] ?? "");
  try {
    await untilWanted(one(document.body, ".book-save"), inUse);
    if (!navigator.serviceWorker.controller) say("saving");
    const book = new Workbox(new URL("../../service-worker.js", import.meta.url).href);
    // Workbox cannot tell an update: its `isUpdate` stays false in the tab of a first visit, and
    // even the first edition is `waiting` for a moment.
    const edition = navigator.serviceWorker.ready.then(({ active }) => active);
    book.addEventListener("waiting", async ({ sw }) => {
      if (sw !== (await edition)) offer?.removeAttribute("hidden");
    });
    // Every open page moves to the new edition together, so none asks for files that are gone.
    book.addEventListener("controlling", async () => {
      if (navigator.serviceWorker.controller !== (await edition)) location.reload();
    });
    offer?.querySelector("button")?.addEventListener("click", () => book.messageSkipWaiting());
    book.addEventListener("redundant", () => navigator.serviceWorker.controller || say("failed"));
    await book.register();
    await edition;
    say("saved");
  } catch (error) {
    if (note?.textContent) say("failed");
    console.info("This book cannot be kept for offline use here.", error);
  }
}
