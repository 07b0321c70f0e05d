/** Puts the book on the device, and offers a new edition when one has arrived. */
import { Workbox } from "workbox-window";
import { one } from "../../widgets/frontend/dom.js";

/** @param {Promise<unknown>} quiet settles when a first download would be in nobody's way */
export async function keepOffline(quiet) {
  const offer = one(document.body, ".book-update");
  const note = one(document.body, ".book-offline");
  try {
    if (!navigator.serviceWorker.controller) await quiet;
    const book = new Workbox(new URL("../../service-worker.js", import.meta.url).href);
    let hasEdition = Boolean(navigator.serviceWorker.controller);
    book.addEventListener("waiting", () => {
      hasEdition = true;
      offer?.removeAttribute("hidden");
    });
    // Every open page moves to the new edition together, so none asks for files that are gone.
    // Workbox's own `isUpdate` stays false in the tab of a first visit.
    book.addEventListener("controlling", () => {
      if (hasEdition) location.reload();
      hasEdition = true;
    });
    offer?.querySelector("button")?.addEventListener("click", () => book.messageSkipWaiting());
    await book.register();
    await navigator.serviceWorker.ready;
    note?.removeAttribute("hidden");
  } catch (error) {
    console.info("This book cannot be kept for offline use here.", error);
  }
}
