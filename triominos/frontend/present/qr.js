/** A script of its own, so that only a page that shows a code has to load it. */
import { renderSVG } from "uqr";

const QUIET_ZONE = 4;

/** @param {string} address */
export const qrCode = (address) => renderSVG(address, { border: QUIET_ZONE });
