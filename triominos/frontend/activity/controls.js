/** Turns buttons, menus, sliders and chosen files into actions. */
/** @import { Action } from "../common/types.js" */
/** @import { Device } from "./device.js" */
/** @import { Status } from "../common/status.js" */
import { confirmed } from "../common/dialog.js";
import { on } from "../common/dom.js";
import { readText } from "../common/files.js";

/**
 * @param {HTMLElement} root
 * @param {(action: Action) => void} send
 * @param {Status} status
 * @param {Device} device
 */
export function listenToControls(root, send, status, device) {
  /** @type {(control: HTMLElement, value: string) => void} */
  const act = (control, value) => send({ name: control.dataset.do ?? "", value });

  on(root, "click", "button[data-do], .tri-slot[data-do]", async (button) => {
    if (button.dataset.confirm && !(await confirmed(root, button, status.words))) return;
    act(button, button.dataset.value ?? "");
  });

  on(root, "change", "select[data-do], input[type=range][data-do]", (control) => {
    act(control, /** @type {HTMLSelectElement | HTMLInputElement} */ (control).value);
  });

  on(root, "change", "input[type=file]", async (control) => {
    const picker = /** @type {HTMLInputElement} */ (control);
    const file = picker.files?.[0];
    if (!file) return;
    // Or choosing the same file again would not count as a change.
    picker.value = "";
    try {
      const { limit, fill } = picker.dataset;
      const text = await readText(file, Number(limit));
      act(picker, fill ? JSON.stringify({ file: text, [fill]: device.fill(fill) }) : text);
    } catch (error) {
      status.notice("action", error instanceof TypeError ? "not_utf8" : "unreadable_file");
    }
  });
}
