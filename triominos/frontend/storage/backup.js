/** The device's side of a backup. Python decides what goes into one, and what comes back. */
/** @import { Effects } from "../common/boundary.js" */
/** @import { Notify } from "../common/types.js" */
/** @import { DocumentName } from "./stored-document.js" */
import { makeButton, one } from "../common/dom.js";
import { downloadRescued } from "../common/files.js";
import { StoredDocument, everythingStored } from "./stored-document.js";

/**
 * @param {NonNullable<Effects["restore"]>} changes
 * @param {Notify} notify
 */
export function restore(changes, notify) {
  notify("restore", null);
  for (const [name, before, after] of changes) {
    const stored = new StoredDocument(/** @type {DocumentName} */ (name), () => {});
    // What another tab has saved meanwhile must not be written over.
    if (stored.read() !== before || !stored.write(after)) notify("restore", "storage_unrestored");
    // The browser tells only the other tabs.
    else dispatchEvent(new StorageEvent("storage", { key: stored.key }));
  }
}

/**
 * A button for each document that was ever set aside as damaged.
 * @param {HTMLElement} root
 */
export function listDamaged(root) {
  const list = one(root, "[data-damaged]");
  if (!list) return;
  for (const [name, text] of Object.entries(everythingStored())) {
    const [, time] = name.split(":damaged:");
    if (!time) continue;
    const when = new Date(Number(time)).toLocaleString(document.documentElement.lang || undefined);
    list.append(makeButton(when, () => downloadRescued({ name, text })));
    list.hidden = false;
  }
}
