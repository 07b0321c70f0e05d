/** Keeps one whole edition on the device. A newer one waits until the reader asks for it. */
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

precacheAndRoute(BUILD.files, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

self.addEventListener("message", (event) => {
  if (event.data?.type !== "SKIP_WAITING") return;
  /** @type {{skipWaiting: () => void}} */ (/** @type {unknown} */ (self)).skipWaiting();
});
