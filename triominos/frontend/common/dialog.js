/** Small dialogs in the page. VS Code's notebooks block the browser's own. */
/** @import { Words } from "./types.js" */
import { make, makeButton } from "./dom.js";

/**
 * @param {HTMLElement} root
 * @param {string} text
 * @param {string[]} answers the first has the focus
 * @param {...Node} extras
 * @returns {Promise<number>} which answer was chosen; Escape is the first
 */
function ask(root, text, answers, ...extras) {
  return new Promise((resolve) => {
    const dialog = make("dialog", "tri-dialog", make("p", "", text), ...extras);
    /** @param {number} answer */
    const close = (answer) => {
      dialog.close();
      dialog.remove();
      resolve(answer);
    };
    const buttons = answers.map((answer, index) => makeButton(answer, () => close(index)));
    buttons.at(-1)?.classList.add("tri-main");
    dialog.append(make("div", "tri-row", ...buttons));
    dialog.setAttribute("aria-label", text);
    dialog.addEventListener("close", () => close(0));
    root.append(dialog);
    dialog.showModal();
  });
}

/**
 * Ask a button's `data-confirm`. The way to say yes is named after the button.
 * @param {HTMLElement} root
 * @param {HTMLElement} button
 * @param {Words} words
 */
export async function confirmed(root, button, words) {
  return (await ask(root, button.dataset.confirm ?? "", [words.cancel, button.innerText])) === 1;
}

/**
 * @param {HTMLElement} root
 * @param {string} link
 * @param {Words} words
 */
export function offerToCopy(root, link, words) {
  const box = Object.assign(make("input", ""), { value: link, readOnly: true });
  box.setAttribute("aria-label", words.copy_by_hand);
  ask(root, words.copy_by_hand, [words.close], make("div", "tri-field", box));
  box.select();
}
