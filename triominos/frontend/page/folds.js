/** Opens a folded question when a link leads to it, and all of them on paper; see folds.py. */
import { setLink } from "../common/address.js";

const folds = () => [
  .../** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll(".book-fold")),
];

/** @param {string} hash */
function reveal(hash) {
  // A chat may leave its own punctuation or tracking behind the label.
  const label = /^#([\w-]+)/.exec(hash)?.[1];
  const section = label && document.getElementById(label)?.closest("section");
  const fold = folds().find((each) => each.parentElement === section);
  if (!fold) return;
  fold.open = true;
  fold.parentElement?.scrollIntoView();
}

function openForPrint() {
  const closed = folds().filter((fold) => !fold.open);
  for (const fold of closed) fold.open = true;
  const closeAgain = () => closed.forEach((fold) => (fold.open = false));
  window.addEventListener("afterprint", closeAgain, { once: true });
}

/** @param {HTMLDetailsElement} fold */
function showInAddress(fold) {
  setLink(fold.open ? "" : (fold.dataset.label ?? ""));
}

export function foldQuestions() {
  reveal(location.hash);
  window.addEventListener("hashchange", () => reveal(location.hash));
  window.addEventListener("beforeprint", openForPrint);
  // The address names the open question, so that sharing the page shares the answer.
  for (const fold of folds()) {
    fold.querySelector("summary")?.addEventListener("click", () => showInAddress(fold));
  }
}
