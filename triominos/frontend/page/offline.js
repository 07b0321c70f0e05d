/**
 * Puts the book on the device, and offers a new edition when one has arrived.
 * Another site's service worker may be in charge of this page, so only our registration is asked.
 */
import { one } from "../common/dom.js";
import { onHomeScreen } from "../common/home-screen.js";

const TOP = new URL("../../", import.meta.url).href;
const language = document.documentElement.lang;

/** @type {(target: EventTarget | null, type: string) => Promise<unknown>} */
const once = (target, type) =>
  new Promise((done) => target?.addEventListener(type, done, { once: true }));

/** @param {Promise<unknown>} inUse */
async function untilWanted(inUse) {
  const button = one(document.body, ".book-save");
  button?.removeAttribute("hidden");
  await Promise.race([inUse, once(button, "click")]);
  button?.setAttribute("hidden", "");
}

/** @param {ServiceWorkerRegistration} registration @param {ServiceWorker} edition the one in use */
function offerUpdates(registration, edition) {
  const offer = one(document.body, ".book-update");
  const look = () => offer?.toggleAttribute("hidden", !registration.waiting);
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();
  offer?.querySelector("button")?.addEventListener("click", () => {
    registration.waiting?.postMessage({ type: "SKIP_WAITING" });
  });
  // Every open page moves to the new edition together, so none asks for files that are gone.
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (navigator.serviceWorker.controller !== edition) location.reload();
  });
}

/** @returns {Promise<ServiceWorker>} the edition in use, which a first visit has to wait for */
async function register() {
  const registration = await navigator.serviceWorker.register(`${TOP}service-worker.js`);
  const edition = registration.active ?? registration.waiting ?? registration.installing;
  while (edition?.state !== "activated") {
    if (!edition || edition.state === "redundant") throw new Error("It did not install.");
    await once(edition, "statechange");
  }
  offerUpdates(registration, edition);
  return edition;
}

/** @param {ServiceWorker} edition @returns {Promise<boolean>} whether all was saved */
function saveLanguage(edition) {
  const { port1, port2 } = new MessageChannel();
  edition.postMessage({ type: "SAVE", language }, [port2]);
  return new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
}

/** @param {Promise<unknown>} inUse settles when the book may be saved without being asked for */
export async function keepOffline(inUse) {
  const note = one(document.body, ".book-offline");
  /** @param {"saving" | "saved" | "failed"} stage */
  const say = (stage) => note?.replaceChildren(note.dataset[stage] ?? "");
  try {
    const isRegistered = (await navigator.serviceWorker.getRegistration())?.scope === TOP;
    const edition = isRegistered ? await register() : undefined;
    if (edition && (await caches.match(`${TOP}saved-${language}`))) return say("saved");
    if (!onHomeScreen()) await untilWanted(inUse);
    say("saving");
    say((await saveLanguage(edition ?? (await register()))) ? "saved" : "failed");
  } catch (error) {
    if (note?.textContent) say("failed");
    console.info("This book cannot be kept for offline use here.", error);
  }
}
