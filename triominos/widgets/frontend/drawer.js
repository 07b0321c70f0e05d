/** One named document in the device's storage. Every fault is reported, and nothing is lost. */
/** @import { Status } from "./status.js" */

export class Drawer {
  /** Set when what is there must not be written over. */
  locked = false;
  failing = false;

  /**
   * @param {string} name
   * @param {Status} status
   */
  constructor(name, status) {
    this.key = `triominos:${name}`;
    this.status = status;
  }

  /** @returns {string | null} */
  read() {
    try {
      return this.locked ? null : localStorage.getItem(this.key);
    } catch {
      this.status.notice("storage", "storage_denied");
      return null;
    }
  }

  /**
   * @param {string} text
   * @param {string} [key]
   * @returns {boolean} whether it was saved
   */
  write(text, key = this.key) {
    if (this.locked) return false;
    try {
      localStorage.setItem(key, text);
      // One document's success says nothing about another's failure.
      if (this.failing) this.status.notice("storage", null);
      this.failing = false;
      return true;
    } catch (error) {
      this.failing = true;
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.status.notice("storage", full ? "storage_full" : "storage_denied");
      return false;
    }
  }

  /**
   * Deal with a document that would not open. A newer edition's is left where it is.
   * @param {"damaged" | "newer"} why
   */
  setAside(why) {
    const text = this.read();
    if (text === null) return;
    const moved = why === "damaged" && this.write(text, `${this.key}:damaged:${Date.now()}`);
    if (moved) localStorage.removeItem(this.key);
    else this.locked = true;
    const stuck = why === "newer" ? "storage_newer" : "storage_stuck";
    this.status.notice("unreadable", moved ? "storage_damaged" : stuck);
  }

  /**
   * Read a small document that the front end looks after itself.
   * @template T
   * @param {string} format
   * @param {(found: T) => boolean} sound whether version 1's fields are as they should be
   * @returns {T | undefined}
   */
  open(format, sound) {
    const text = this.read();
    if (text === null) return undefined;
    let found;
    try {
      found = JSON.parse(text);
      if (found.format === format && found.version === 1 && sound(found)) return found;
    } catch {
      // Reported below, as damage.
    }
    this.setAside(found?.format === format && found.version > 1 ? "newer" : "damaged");
    return undefined;
  }

  /** @param {() => void} listener called when another tab changes the document */
  watch(listener) {
    window.addEventListener("storage", (event) => event.key === this.key && listener());
    window.addEventListener("pageshow", (event) => event.persisted && listener());
  }
}
