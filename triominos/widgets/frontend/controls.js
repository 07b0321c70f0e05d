/** Turns buttons, menus, forms and chosen files into actions. */
/** @import { Action } from "./types.js" */
/** @import { Device } from "./device.js" */
import { all, on } from "./dom.js";

/**
 * @param {HTMLElement} root
 * @param {(action: Action) => void} send
 * @param {Device} device
 */
export function listenToControls(root, send, device) {
  /**
   * @param {HTMLElement} control
   * @param {string} value
   */
  const act = (control, value) => send({ name: control.dataset.do ?? "", value });

  on(root, "click", "button[data-do], .tri-slot[data-do]", (button) => {
    const { confirm: question, value = "" } = button.dataset;
    if (!question || confirm(question)) act(button, value);
  });

  // A phone's number pad has no minus key.
  on(root, "click", "[data-local=sign]", (button) => {
    const box = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
    box.value = /^\s*[-−]/.test(box.value) ? box.value.trim().slice(1) : `-${box.value.trim()}`;
    box.focus();
  });

  on(root, "change", "select[data-do]", (menu) => {
    act(menu, /** @type {HTMLSelectElement} */ (menu).value);
  });

  on(root, "change", "input[type=file]", async (picker) => {
    const file = /** @type {HTMLInputElement} */ (picker).files?.[0];
    // One byte past the limit is enough for Python to refuse it.
    if (file) act(picker, await file.slice(0, Number(picker.dataset.limit) + 4).text());
  });

  on(root, "submit", "form[data-do]", (form, event) => {
    event.preventDefault();
    for (const box of /** @type {HTMLInputElement[]} */ (all(form, "[data-fill]"))) {
      box.value = device.fill(box.dataset.fill ?? "");
    }
    const fields = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (form)));
    // A box named "value" is sent bare, so that its likely answers can be prepared.
    act(form, "value" in fields ? String(fields.value).trim() : JSON.stringify(fields));
  });
}
