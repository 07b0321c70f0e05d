/** Opens and closes a page's code. All that edits or runs it is fetched only once some is open. */
import { all } from "../common/dom.js";
import { StoredDocument } from "../storage/stored-document.js";
import { pageName } from "../common/address.js";

/**
 * @typedef {object} CodeSwitch shows the code on every page
 * @property {boolean} on
 * @property {(on: boolean) => void} set
 */

/**
 * @param {HTMLElement[]} folds
 * @returns {CodeSwitch}
 */
function codeSwitch(folds) {
  // With storage denied, the choice lasts for this page only.
  const stored = new StoredDocument("show-code", () => {});
  const shown = stored.load((it) => (typeof it.shown === "boolean" ? it.shown : undefined));
  const unfold = (/** @type {boolean} */ on) => {
    for (const fold of folds) fold.toggleAttribute("open", on);
  };
  if (shown) unfold(true);
  return {
    on: shown ?? false,
    set(on) {
      this.on = on;
      unfold(on);
      stored.save({ shown: on });
    },
  };
}

export function offerCode() {
  const boxes = all(document.body, ".book-code");
  const folds = boxes.filter((box) => box.matches("details"));
  const everywhere = codeSwitch(folds);
  const editsName = /** @type {const} */ (`code:${document.documentElement.lang}:${pageName}`);
  let equipped = false;

  async function equip() {
    if (equipped) return;
    equipped = true;
    const script = new URL("code-cells.js", import.meta.url).href;
    /** @type {typeof import("./cells.js") | void} Without it, the code can still be read. */
    const cells = await import(script).catch(console.info);
    cells?.equipCells(boxes, editsName, everywhere);
  }

  for (const fold of folds) {
    fold.addEventListener("toggle", equip);
    // The control is under the board, and the code opens above it.
    fold.firstElementChild?.addEventListener("click", () =>
      requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" })),
    );
  }
  const hasEdits = new StoredDocument(editsName, () => {}).read() !== null;
  if (boxes.length && (hasEdits || document.querySelector(".book-code-shown"))) equip();
}
