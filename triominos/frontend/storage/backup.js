/** The device's side of a backup. Python decides what goes into one, and what comes back. */
/** @import { Effects } from "../common/boundary.js" */
/** @import { DocumentName } from "./stored-document.js" */
import { makeButton, one } from "../common/dom.js";
import { downloadRescued } from "../common/files.js";
import { StoredDocument, everythingStored, unsaved } from "./stored-document.js";

/** @returns {Record<string, string>} what is stored, and what this page could not save */
export function everythingHeld() {
  const held = everythingStored();
  for (const [name, { text, replaces }] of unsaved) {
    // Another tab's or a newer edition's, which a backup must not lose either.
    if (name in held && held[name] !== replaces) held[`${name}:damaged:${Date.now()}`] = held[name];
    held[name] = text;
  }
  return held;
}

/**
 * @param {NonNullable<Effects["restore"]>} changes
 * @returns {string[]} the names of those that were not stored
 */
export function restore(changes) {
  return changes.filter((change) => !replace(...change)).map(([name]) => name);
}

/** @type {(name: string, before: string | null, after: string) => boolean} */
function replace(name, before, after) {
  const stored = new StoredDocument(/** @type {DocumentName} */ (name), () => {});
  // What another tab has saved meanwhile must not be written over.
  if (stored.read() !== before || !stored.write(after)) return false;
  stored.writeExtra("totals", undefined);
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent("storage", { key: stored.key }));
  return true;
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
