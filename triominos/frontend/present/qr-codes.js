/** Draws in each `[data-qr]` that is in sight the code of its address. */
import { addressOf, all } from "../common/dom.js";

export async function drawQrCodes() {
  for (const place of all(document.body, "[data-qr]:not(details:not([open]) *)")) {
    const address = addressOf(place.dataset.qr);
    if (place.dataset.drawn === address) continue;
    try {
      /** @type {typeof import("./qr.js")} */
      const { qrCode } = await import(new URL("qr.js", import.meta.url).href);
      place.innerHTML = qrCode(address);
      place.dataset.drawn = address;
    } catch (error) {
      // The script did not arrive, or the address is too long. The link can still be copied.
      console.info("No QR code was drawn.", error);
      place.textContent = error instanceof RangeError ? (place.dataset.tooLong ?? "") : "";
    }
  }
}
